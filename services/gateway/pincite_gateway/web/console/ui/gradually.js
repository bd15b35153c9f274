// Draws a long list a part at a time.

import { h } from "../core/dom.js";
import { wording } from "../core/wording.js";

const AT_ONCE = 100;

const say = wording({ more: ["Show more ({count} left)", "显示更多（还有 {count} 项）"] });

/** The first entries, and a button for more. Pass the same `shown` to draw as many again later. */
export function gradually(entries, draw, shown = {}) {
  function part(from, to) {
    shown.count = to;
    const count = entries.length - to;
    function onclick({ currentTarget }) {
      const next = part(to, to + AT_ONCE);
      currentTarget.replaceWith(...next);
      next[0].querySelector("button, summary")?.focus();
    }
    const more =
      count > 0 ? [h("button.button.small.more", { onclick }, say("more", { count }))] : [];
    return [...entries.slice(from, to).map((entry) => draw(entry)), ...more];
  }
  return part(0, shown.count ?? AT_ONCE);
}
