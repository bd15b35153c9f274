// A `TextRange` as paragraphs and tables, in which any stretch can be highlighted.
//
// The server's offsets count code points and a JavaScript string counts UTF-16 units, which differ
// after the first rare Han character or emoji. So the text is held as an array of code points.

import { fill, h } from "../../../core/dom.js";
import { say } from "./words.js";

export class Passage {
  /** Each block or cell of text, as `{ start, end, element, lit }`. */
  #runs = [];
  #points;

  /** What lies from `limit` on is left out, being shown already. */
  constructor(range, limit = Infinity) {
    this.start = range.start;
    this.end = Math.min(range.end, limit);
    this.#points = Array.from(range.text);
    const tables = range.tables.values();
    const blocks = range.blocks.filter((block) => block.start < limit);
    const draw = (block) =>
      block.kind === "BLOCK_KIND_TABLE"
        ? this.#table(tables.next().value, limit)
        : this.#block(block);
    this.element = h("div", blocks.map(draw));
  }

  /** `spans` are `{ start, end, kind }`. Where two overlap, the earlier in the list shows. */
  light(spans) {
    for (const run of this.#runs) {
      const within = spans.filter(({ start, end }) => start < run.end && end > run.start);
      if (within.length || run.lit) fill(run.element, this.#marked(run, within));
      run.lit = within.length > 0;
    }
  }

  /** The offset of a point of the DOM, or undefined if it is not in this passage's text. */
  offsetOf(node, offset) {
    const run = this.#runs.find(({ element }) => element.contains(node));
    if (!run) return undefined;
    const before = new Range();
    before.setStart(run.element, 0);
    before.setEnd(node, offset);
    return run.start + Array.from(before.toString()).length;
  }

  #slice(start, end) {
    return this.#points.slice(start - this.start, end - this.start).join("");
  }

  #marked(run, spans) {
    const inside = spans
      .flatMap(({ start, end }) => [start, end])
      .filter((at) => at > run.start && at < run.end);
    const cuts = [...new Set([run.start, ...inside, run.end])].sort((one, other) => one - other);
    return cuts.slice(1).map((end, index) => {
      const start = cuts[index];
      const span = spans.find((span) => span.start <= start && span.end >= end);
      const text = this.#slice(start, end);
      return span ? h("mark", { class: span.kind }, text) : text;
    });
  }

  #run(element, { start, end }) {
    const run = { start, end: Math.min(end, this.end), element, lit: false };
    this.#runs.push(run);
    return fill(element, this.#slice(run.start, run.end));
  }

  #block(block) {
    const kind = block.kind.replace("BLOCK_KIND_", "").toLowerCase().replace("_", "-");
    if (kind === "figure") return h("p.figure", say("figure"));
    const heading = kind === "heading" ? { role: "heading", "aria-level": block.level + 2 } : {};
    return this.#run(h("p", { class: kind, ...heading }), block);
  }

  #table({ cells }, limit) {
    const rows = Map.groupBy(
      cells.filter(({ start }) => start < limit),
      (cell) => cell.row,
    );
    const draw = (cell) =>
      this.#run(h("td", { rowspan: cell.row_span, colspan: cell.col_span }), cell);
    return h(
      "div.scroll-x",
      h(
        "table",
        [...rows.values()].map((row) => h("tr", row.map(draw))),
      ),
    );
  }
}
