// The list of text that was set aside. What repeats from page to page stands once.

import { h } from "../../../core/dom.js";
import { badge } from "../../../ui/controls.js";
import { gradually } from "../../../ui/gradually.js";
import { say } from "./words.js";

// Nobody sees these on the page, so they come first and in red.
const UNSEEN = ["NOISE_KIND_HIDDEN", "NOISE_KIND_CONTRADICTED"];

export function noiseList(desk) {
  const sameness = ({ kind, text }) => (kind === "NOISE_KIND_PAGE_NUMBER" ? kind : kind + text);
  const groups = [...Map.groupBy(desk.document.noise, sameness).values()];
  const isUnseen = ([{ kind }]) => UNSEEN.includes(kind);
  groups.sort((one, other) => isUnseen(other) - isUnseen(one));

  function row(group) {
    const [{ kind, text }] = group;
    let clicks = 0;
    function onclick() {
      const { boxes } = group[clicks++ % group.length];
      if (boxes.length) desk.reveal({ quote: text, boxes });
    }
    return h(
      "button",
      { onclick },
      badge(say(kind), isUnseen(group) && "bad"),
      h("span.grow", text),
      group.length > 1 && h("span.hint", say("times", { count: group.length })),
    );
  }
  return [h("p.hint", say("noiseText")), gradually(groups, row)];
}
