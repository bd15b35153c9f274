// Builds elements. Strings become text nodes, so nothing from a document is ever parsed as markup.

// As attributes, these would set only a control's default.
const PROPERTIES = new Set(["value", "checked", "selected", "indeterminate"]);

/**
 * h("button.button.primary", { onclick, disabled: true }, "Save")
 *
 * The attributes are optional. `on…` adds a listener, `class` takes a string or an array, and
 * `style` an object, which goes through the CSSOM as the content security policy requires. Null,
 * undefined and false are left out, among attributes and children alike; `aria-…` keeps false.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes);
  // Children come first: a select takes a value only once it has its options.
  fill(element, rest);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null && (value !== false || name.startsWith("aria-"))) {
      setAttribute(element, name, value);
    }
  }
  return element;
}

function setAttribute(element, name, value) {
  if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), value);
  } else if (name === "class") {
    element.classList.add(
      ...[value]
        .flat()
        .filter(Boolean)
        .flatMap((names) => names.split(" ")),
    );
  } else if (name === "style") {
    Object.entries(value).forEach(([property, to]) => element.style.setProperty(property, to));
  } else if (PROPERTIES.has(name)) {
    element[name] = value;
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** Replaces an element's children, which are given as to `h`. */
export function fill(element, ...children) {
  const fragment = new DocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child != null && child !== false) fragment.append(child);
  }
  element.replaceChildren(fragment);
  return element;
}

/** Like `fill`, and hands the focus on to the new control with the same `data-focus`. */
export function refill(element, ...children) {
  const name = element.contains(document.activeElement) && document.activeElement.dataset.focus;
  fill(element, children);
  if (name) {
    element.querySelector(`[data-focus="${CSS.escape(name)}"]`)?.focus({ preventScroll: true });
  }
  return element;
}

/** Adds a screen's style sheet: `await loadStyles(import.meta.resolve("./inbox.css"))`. */
export function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/** Whether a key press belongs to a control or to the browser, and so is not a shortcut. */
export function isTyping(event) {
  const inControl = event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
  return Boolean(inControl) || event.ctrlKey || event.metaKey || event.altKey;
}
