// Modal dialogs. The browser keeps the focus inside, closes them on Escape and restores the focus.

import { fill, h } from "../core/dom.js";
import { wording } from "../core/wording.js";
import { errorNotice } from "./states.js";
import { action } from "./toasts.js";

const say = wording({ cancel: ["Cancel", "取消"], close: ["Close", "关闭"] });

/**
 * Shows `body` in a form, and resolves to whether it was submitted. `onSubmit` gets the form's
 * values by name, and a signal that aborts when the dialog is closed. If it throws,
 * the dialog shows the error and keeps what was typed. Without
 * `submit`, the dialog only informs.
 */
export function dialog({ title, body, submit, danger = false, onSubmit }) {
  const problem = h("div");
  const closed = new AbortController();
  const onsubmit = action(async ({ target }) => {
    try {
      await onSubmit?.(Object.fromEntries(new FormData(target)), closed.signal);
      element.close("submitted");
    } catch (error) {
      fill(problem, errorNotice(error));
    }
  });
  const dismiss = { type: "button", onclick: () => element.close() };
  const buttons = h(
    "footer.row",
    h("button.button", dismiss, say(submit ? "cancel" : "close")),
    submit && h("button.button", { class: danger ? "danger" : "primary" }, submit),
  );
  const form = h("form.stack", { onsubmit }, h("h2", title), body, problem, buttons);
  const element = h("dialog", { "aria-label": title }, form);
  // Inside the app, so that it goes when the screen does.
  document.getElementById("app").append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      closed.abort();
      element.remove();
      resolve(element.returnValue === "submitted");
    });
  });
}
