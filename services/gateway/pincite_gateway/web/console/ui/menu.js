// A button that opens a list of actions.

import { h } from "../core/dom.js";
import { icon } from "./icons.js";
import { toastError } from "./toasts.js";

const GAP_PX = 4;

/**
 * Makes `button` open a menu. An item is `{ label, hint, icon, danger, run }`, and anything falsy
 * is skipped. The button is busy while an item runs, and an error is toasted.
 */
export function menu(button, items) {
  async function choose(item) {
    list.hidePopover();
    button.focus();
    button.ariaBusy = "true";
    try {
      await item.run();
    } catch (error) {
      toastError(error);
    } finally {
      button.ariaBusy = null;
    }
  }
  const entries = items.filter(Boolean).map((item) =>
    h(
      "button",
      {
        type: "button",
        role: "menuitem",
        class: item.danger && "bad",
        onclick: () => choose(item),
      },
      item.icon && icon(item.icon),
      h("span", item.label),
      item.hint && h("span.hint", item.hint),
    ),
  );
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Tab") list.hidePopover();
    if (!step) return;
    event.preventDefault();
    entries.at((entries.indexOf(document.activeElement) + step) % entries.length).focus();
  }
  function ontoggle({ newState }) {
    list.classList.toggle("placed", newState === "open");
    if (newState !== "open") return;
    placeBeside(button, list);
    entries[0].focus();
  }
  const list = h("div.menu", { popover: "auto", role: "menu", onkeydown, ontoggle }, entries);
  button.popoverTargetElement = list;
  button.ariaHasPopup = "menu";
  return h("span.menu-anchor", button, list);
}

function placeBeside(button, list) {
  const { top, bottom, right } = button.getBoundingClientRect();
  const fitsBelow = bottom + GAP_PX + list.offsetHeight <= innerHeight;
  list.style.top = `${fitsBelow ? bottom + GAP_PX : top - GAP_PX - list.offsetHeight}px`;
  list.style.left = `${Math.max(GAP_PX, right - list.offsetWidth)}px`;
}
