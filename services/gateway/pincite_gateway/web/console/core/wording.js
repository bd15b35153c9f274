// The console's two languages. Each module keeps its own words.

const STORAGE_KEY = "pincite.language";
const changes = new EventTarget();

let current = localStorage.getItem(STORAGE_KEY) ?? (/^zh/i.test(navigator.language) ? "zh" : "en");
document.documentElement.lang = locale();

/** "zh" or "en". */
export function language() {
  return current;
}

export function locale() {
  return current === "zh" ? "zh-CN" : "en-GB";
}

export function switchLanguage() {
  current = current === "zh" ? "en" : "zh";
  localStorage.setItem(STORAGE_KEY, current);
  document.documentElement.lang = locale();
  changes.dispatchEvent(new Event("change"));
}

export function whenLanguageChanges(listener) {
  changes.addEventListener("change", listener);
}

/**
 * const say = wording({ pages: ["{count} page|{count} pages", "{count} 页"] });
 * say("pages", { count: 3 });
 *
 * "one|other" is chosen by `count`. A name without words comes back as it is, so a constant that
 * a newer server sends still shows. Call `say` while drawing, since the language may change.
 */
export function wording(words) {
  const has = (name) => Object.hasOwn(words, name);
  function say(name, values = {}) {
    if (!has(name)) return name;
    const [one, other = one] = words[name][current === "zh" ? 1 : 0].split("|");
    return (values.count === 1 ? one : other).replace(/\{(\w+)\}/g, (_, key) => values[key]);
  }
  return Object.assign(say, { has });
}
