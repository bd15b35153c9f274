// The grid's table: its headings, its cells, and the one cell that is chosen.

import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { badge, iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { say, stateInWords } from "./words.js";

/** @import { Cell, ChangeView, Column, Item, Row, View } from "./types.js" */

const VALUED = ["CELL_STATE_ANSWERED", "CELL_STATE_DOUBTFUL"];
/** @type {Record<string, string>} */
const TONES = { off: "bad", missing: "warn", high: "bad", medium: "warn" };

export class GridTable {
  /** @type {Column[]} */
  columns = [];
  /** @type {Row[]} */
  rows = [];
  down = 0;
  across = 0;
  #head = h("thead");
  #body = h("tbody");
  #on;

  /** @param {{ change: ChangeView, filter: (column: Column) => void, choose: () => void }} on */
  constructor(on) {
    this.#on = on;
    const attributes = { role: "grid", "aria-label": say("title") };
    this.element = h("table.grid-table", attributes, this.#head, this.#body);
    this.#body.addEventListener("click", (/** @type {any} */ { target }) => {
      const cell = target.closest("td");
      if (!cell) return;
      this.moveTo(cell.parentNode.sectionRowIndex, cell.cellIndex - 1);
      on.choose();
    });
  }

  /**
   * @param {View} view
   * @param {Column[]} columns
   */
  start(view, columns) {
    this.columns = columns;
    this.rows = [];
    this.down = 0;
    this.across = Math.min(this.across, columns.length - 1);
    const file = { name: "file", label: say("file"), value_kind: "", answers: [], documents: 0 };
    const headings = [file, ...columns].map((column) => this.#heading(view, column));
    fill(this.#head, h("tr", headings));
    fill(this.#body);
  }

  /** @param {Row[]} rows */
  add(rows) {
    const shown = new Set(this.rows.map((row) => row.job_id));
    for (const row of rows.filter(({ job_id }) => !shown.has(job_id))) {
      this.rows.push(row);
      this.#body.append(this.#row(row));
    }
    this.#mark(true);
  }

  /**
   * Draws rows anew where they stand, so that a ruling never moves the reviewer.
   * @param {Row[]} rows
   */
  update(rows) {
    const hadFocus = this.#body.contains(document.activeElement);
    for (const row of rows) {
      const at = this.rows.findIndex(({ job_id }) => job_id === row.job_id);
      if (at < 0 || JSON.stringify(this.rows[at]) === JSON.stringify(row)) continue;
      this.rows[at] = row;
      this.#body.rows[at].replaceWith(this.#row(row));
    }
    this.#mark(true);
    if (hadFocus && !this.#body.contains(document.activeElement)) this.focus();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  moveTo(down, across) {
    this.#mark(false);
    this.down = Math.max(0, Math.min(down, this.rows.length - 1));
    this.across = Math.max(0, Math.min(across, this.columns.length - 1));
    this.#mark(true);
    this.focus();
  }

  focus() {
    this.#chosen()?.focus({ preventScroll: true });
    this.#chosen()?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #chosen() {
    return this.#body.rows[this.down]?.cells[this.across + 1];
  }

  /** @param {boolean} isChosen */
  #mark(isChosen) {
    const cell = this.#chosen();
    if (cell) Object.assign(cell, { tabIndex: isChosen ? 0 : -1, ariaSelected: isChosen });
  }

  /**
   * @param {View} view
   * @param {Column} column
   */
  #heading(view, column) {
    const { name, label } = column;
    const order = view.sort === name && (view.descending ? "descending" : "ascending");
    const sort = order === "descending" ? "" : name;
    const onclick = () => this.#on.change({ sort, descending: order === "ascending" });
    const filter = iconButton("search", say("filter", { name: label }), {
      class: ["small", view.conditions?.some((each) => each.column === name) && "filtered"],
      onclick: () => this.#on.filter(column),
    });
    const sorter = h("button.grid-sort", { onclick, title: label }, label, order && icon("down"));
    return h(
      "th",
      { scope: "col", "aria-sort": order || null },
      h("div", sorter, name !== "file" && filter),
    );
  }

  /** @param {Row} row */
  #row({ job_id, file_name, state, copy_of, cells }) {
    const link = h("a", { href: reviewLink(job_id, null), title: file_name }, h("bdi", file_name));
    const tone = /QUEUED|RUNNING/.test(state) ? "info" : "bad";
    const name = h(
      "th",
      { scope: "row" },
      link,
      say.has(state) && badge(say(state), tone),
      copy_of && h("span.badge", { title: copy_of }, say("copy")),
    );
    return h("tr", name, cells.map(cellElement));
  }
}

/** @param {Cell} cell */
export function standing({ state, items }) {
  const stands = (/** @type {Item} */ item) => item.value && item.ruling !== "RULING_REJECTED";
  return VALUED.includes(state) ? items.filter(stands) : [];
}

/** @param {Cell} cell */
function cellElement(cell) {
  const values = standing(cell);
  const texts = values.map(({ text, currency }) => `${text} ${currency}`.trim());
  const [first] = cell.items;
  const isRisk = /^(finding|position)\./.test(cell.column);
  const look = cell.state.replace("CELL_STATE_", "").toLowerCase().replace("_", "-");
  const mark = (/** @type {string} */ name, /** @type {string} */ label) =>
    h("span.grid-mark", { role: "img", "aria-label": label, title: label }, icon(name));
  return h(
    "td",
    {
      class: [look, cell.reviewed && "reviewed", isRisk && TONES[values[0]?.value ?? ""]],
      tabindex: -1,
      title: first && [first.message, first.quote, first.place].filter(Boolean).join("\n"),
    },
    h(
      "div",
      h(
        "span.grid-value",
        [...new Set(texts)].join(say("comma")) || stateInWords(cell.state, cell.column),
      ),
      first?.source_job_id && mark("edit", say("setBy", { file: first.source_file_name })),
      look === "doubtful" && mark("alert", say(cell.state)),
      cell.reviewed && mark("check", say("reviewed")),
    ),
  );
}
