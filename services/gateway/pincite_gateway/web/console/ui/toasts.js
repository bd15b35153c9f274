// Short messages about what an action did.

import { h } from "../core/dom.js";
import { explanation, headline } from "./errors.js";
import { icon } from "./icons.js";

const SHOWN_MS = 4000;
const ERROR_SHOWN_MS = 10_000;

function show(element, milliseconds) {
  element.addEventListener("click", () => element.remove());
  document.getElementById("toasts").append(element);
  setTimeout(() => element.remove(), milliseconds);
}

export function toast(text) {
  show(h("div.toast", icon("check"), h("div", text)), SHOWN_MS);
}

export function toastError(error) {
  if (error.name === "AbortError") return;
  if (!error.reason) reportError(error);
  const text = h("div", h("strong", headline(error)), h("p", explanation(error)));
  show(h("div.toast.bad", icon("alert"), text), ERROR_SHOWN_MS);
}

/** A listener that marks its control busy while `work` runs, and toasts what goes wrong. */
export function action(work) {
  return async (event) => {
    event.preventDefault();
    const control = event.submitter ?? event.currentTarget;
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    try {
      await work(event);
    } catch (error) {
      toastError(error);
    } finally {
      control.ariaBusy = null;
    }
  };
}
