// Beside the grid: the chosen cell's items, which take rulings, above the page that they quote.

import { get, path, session } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { failure, loading } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { Desk, fetchReview } from "../review/desk.js";
import { card, rulingOf } from "../review/panels/items.js";
import { Viewer } from "../review/viewer/viewer.js";
import { entriesOf, supplier } from "./entries.js";
import { say, stateInWords } from "./words.js";

/** @import { Cell, Column, Row } from "./types.js" */
/** @import { Entry } from "./entries.js" */

// Documents that only fly past under a held key are not fetched.
const SETTLE_MS = 120;

export class Pane {
  /** The key of the card that shows its quotes and actions. */
  openItem = "";
  /** @type {Desk | null} */
  desk = null;
  /** @type {{ row: Row, column: Column, cell: Cell } | null} */
  #shown = null;
  /** @type {Entry[]} */
  #entries = [];
  #sitting = new AbortController();
  #movesOn = false;
  #head = h("div.row.grid-pane-head");
  #cards = h("div.grid-pane-cards");
  #stage = h("div.grid-pane-page");
  #signal;
  #on;

  /**
   * @param {AbortSignal} signal
   * @param {{ decided: (row: Row) => void, next: () => void, close: () => void }} on
   */
  constructor(signal, on) {
    this.#signal = signal;
    this.#on = on;
    const attributes = { hidden: true, "aria-label": say("pane") };
    const keys = h("p.hint.grid-keys", say("keys"));
    this.element = h("aside.grid-pane", attributes, this.#head, this.#cards, this.#stage, keys);
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * @param {Row} row
   * @param {Column} column
   * @param {Cell} cell
   */
  show(row, column, cell) {
    const [first] = cell.items;
    const jobId = first?.source_job_id || row.job_id;
    this.#shown = { row, column, cell };
    this.#movesOn = false;
    this.element.hidden = false;
    const name = h("bdi", first?.source_file_name || row.file_name);
    fill(
      this.#head,
      h("a.grow.truncate", { href: reviewLink(jobId, null), title: say("openReview") }, name),
      iconButton("close", say("close"), { class: "small", onclick: this.#on.close }),
    );
    if (this.desk?.job.id === jobId) this.#start();
    else this.#load(jobId);
  }

  hide() {
    this.#leave();
    this.element.hidden = true;
  }

  /** @param {string} key */
  open(key) {
    this.openItem = key;
    this.#draw();
    const evidence = this.#entries.find((entry) => entry.key === key)?.item.evidence ?? [];
    if (evidence[0]) this.desk?.reveal(evidence[0], evidence);
    else this.desk?.reveal({ quote: "", start: 0, end: 1, boxes: [] });
    this.#stage.classList.toggle("unquoted", !evidence[0]);
    this.#cards.querySelector(".item.open")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Presses the open card's button for a key. After accepting or rejecting, it goes on.
   * @param {string} key
   */
  press(key) {
    const keyed = `[aria-keyshortcuts="${key}"]`;
    const button = this.#cards.querySelector(`.item.open ${keyed}, .grid-blank ${keyed}`);
    if (!button) return;
    const isRuling = key === "a" || key === "r";
    this.#movesOn = isRuling && button.ariaPressed !== "true";
    button.click();
    if (isRuling && !this.#movesOn) this.#goOn();
  }

  /** Shows the open card's next quote, or after its last, the next card. */
  nextQuote() {
    const quotes = [...this.#cards.querySelectorAll(".item.open .quote")];
    const at = quotes.findIndex((quote) => quote.ariaCurrent);
    const next = quotes[Math.max(at, 0) + 1];
    const keys = this.#entries.map((entry) => entry.key);
    if (next) next.click();
    else this.open(keys[(keys.indexOf(this.openItem) + 1) % keys.length] ?? "");
  }

  #leave() {
    this.#sitting.abort();
    this.#sitting = new AbortController();
    this.desk = null;
    this.#entries = [];
    fill(this.#cards);
    fill(this.#stage);
  }

  /** @param {string} jobId */
  async #load(jobId) {
    const settling = this.#stage.querySelector(".loading") ? SETTLE_MS : 0;
    this.#leave();
    fill(this.#stage, loading());
    const signal = AbortSignal.any([this.#signal, this.#sitting.signal]);
    try {
      await new Promise((resolve) => setTimeout(resolve, settling));
      const asking = [get(path`/v1/jobs/${jobId}`, {}, signal), fetchReview(jobId, signal)];
      const [job, review] = await Promise.all(asking);
      signal.throwIfAborted();
      if (review.analysis.error) throw review.analysis.error;
      this.#sit(new Desk(job, review, signal));
    } catch (error) {
      const again = () => this.#load(jobId);
      if (!signal.aborted) fill(this.#stage, failure(error, again));
    }
  }

  /** @param {Desk} desk */
  #sit(desk) {
    const row = this.#shown?.row;
    this.desk = desk;
    desk.viewer = new Viewer(desk);
    desk.addEventListener("revised", () => this.desk === desk && this.#load(desk.job.id));
    desk.addEventListener("change", () => {
      if (row) this.#on.decided(row);
      if (this.desk === desk) this.#changed();
    });
    fill(this.#stage, desk.viewer.element);
    this.#start();
  }

  #start() {
    this.#draw();
    this.open((this.#entries.find(isUnruled) ?? this.#entries[0])?.key ?? "");
  }

  #changed() {
    this.#draw();
    const open = this.#entries.find((entry) => entry.key === this.openItem);
    // After a conflict the ruling is a colleague's, and the reviewer should see it.
    const movesOn = this.#movesOn && open && isMine(open);
    this.#movesOn = false;
    if (movesOn) this.#goOn();
    else if (!open) this.#start();
  }

  #goOn() {
    const next = this.#entries.find(isUnruled);
    if (next) this.open(next.key);
    else this.#on.next();
  }

  #draw() {
    const { desk } = this;
    if (!(desk && this.#shown)) return;
    const { column, cell } = this.#shown;
    this.#entries = entriesOf(desk, column.name);
    const cards = this.#entries.map(({ item, key, look }) => card(this, item, key, look));
    const hasValue = this.#entries.some(({ item }) => item.id);
    const supply = !hasValue && desk.mayDecide && supplier(desk, column.name);
    const attributes = { onclick: action(supply), "aria-keyshortcuts": "c" };
    const words = cell.items[0]?.text || stateInWords(cell.state, column.name);
    const blank = h(
      "div.row.grid-blank",
      h("span.grow", !cards.length && say("labelled", { label: column.label, text: words })),
      supply && h("button.button.small", attributes, icon("plus"), say("supply")),
    );
    refill(this.#cards, h("div.cards", cards), (supply || !cards.length) && blank);
  }
}

/** @param {Entry} entry */
function isUnruled({ item }) {
  return item.id && (!rulingOf(item) || item.decision.ruled_on);
}

/** @param {Entry} entry */
function isMine({ item }) {
  return item.decision?.reviewer === /** @type {any} */ (session.current).reviewer;
}
