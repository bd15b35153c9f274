// Text with its differences marked.

import { h } from "../../core/dom.js";

const TAGS = {
  REDLINE_MARK_REMOVED: "del",
  REDLINE_MARK_ADDED: "ins",
  REDLINE_MARK_MOVED: "span.compare-moved",
  REDLINE_MARK_SET_ASIDE: "span.compare-aside",
  REDLINE_MARK_NOT_COMPARED: "mark",
};

/** Names a difference, as "changes:3" or "set_aside:0". Null for a run that is part of none. */
export function keyOf({ mark, change }) {
  if (change == null) return null;
  return `${mark === "REDLINE_MARK_SET_ASIDE" ? "set_aside" : "changes"}:${change}`;
}

export function marked(run, text = run.text) {
  return TAGS[run.mark] ? h(TAGS[run.mark], { "data-key": keyOf(run) }, text) : text;
}

/** One side of a row: a line for each paragraph, and in it a box for each cell. */
export function paragraphs(runs) {
  const lines = [[[]]];
  for (const run of runs) {
    for (const piece of run.text.split(/([\t\n])/)) {
      if (piece === "\n") lines.push([[]]);
      else if (piece === "\t") lines.at(-1).push([]);
      else if (piece) lines.at(-1).at(-1).push(marked(run, piece));
    }
  }
  return lines.map((cells) =>
    cells.length > 1
      ? h(
          "div.compare-cells",
          cells.map((cell) => h("span", cell)),
        )
      : h("p", cells),
  );
}
