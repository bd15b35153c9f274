// Many documents at once: a row for each, and beside them the page of the chosen cell.

import { post } from "../../core/api.js";
import { fill, h, isTyping, loadStyles } from "../../core/dom.js";
import { poll } from "../../core/polling.js";
import { language } from "../../core/wording.js";
import { empty, failure } from "../../ui/states.js";
import { action, toastError } from "../../ui/toasts.js";
import { allCollections } from "../collections/all.js";
import { rememberView, viewIn } from "./address.js";
import { askFilter } from "./filters.js";
import { Pane } from "./pane.js";
import { GridTable } from "./table.js";
import { Toolbar } from "./toolbar.js";
import { savedViews } from "./views.js";
import { say } from "./words.js";

/** @import { ChangeView, Counts, Row, SavedView, View } from "./types.js" */

const SHEETS = ["../review/viewer/viewer.css", "../review/panels/panels.css", "./grid.css"];
await Promise.all(SHEETS.map((sheet) => loadStyles(import.meta.resolve(sheet))));

const BUSY_SECONDS = 1;
const IDLE_SECONDS = 10;
const PAGE_SIZE = 50;
/** @type {Record<string, [number, number]>} */
const MOVES = {
  ArrowDown: [1, 0],
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowLeft: [0, -1],
  j: [1, 0],
  k: [-1, 0],
};

/** @param {{ root: HTMLElement, query: URLSearchParams, signal: AbortSignal }} place */
export default async function show({ root, query, signal }) {
  const [collections, views] = await Promise.all([allCollections(signal), savedViews(signal)]);
  const names = collections.map((/** @type {{ name: string }} */ { name }) => name);
  const screen = new GridScreen(names, views, signal);
  await screen.show(viewIn(query), query.get("saved") ?? "");
  if (!signal.aborted) fill(root, screen.element);
}

export class GridScreen {
  /** @type {View} */
  view = {};
  saved = "";
  /** @type {ChangeView} */
  change = (changes) => this.show({ ...this.view, ...changes }, this.saved);
  #token = "";
  #latest = new AbortController();
  /** @type {Counts | null} */
  #counts = null;
  #below = h("div.grid-below");
  #toolbar;
  #pane;

  /**
   * @param {string[]} collections
   * @param {SavedView[]} views
   * @param {AbortSignal} signal
   */
  constructor(collections, views, signal) {
    this.signal = signal;
    this.table = new GridTable({
      change: this.change,
      filter: (column) => askFilter(this.view, column, this.change).catch(toastError),
      choose: () => this.#showCell(),
    });
    this.#pane = new Pane(signal, {
      decided: (row) => this.#refresh([row]).catch(toastError),
      next: () => this.#move(1, 0).catch(toastError),
      close: () => this.#closePane(),
    });
    this.#toolbar = new Toolbar(this, collections, views);
    const scroller = h("div.grid-scroller", this.table.element, this.#below);
    const body = h("div.grid-body", scroller, this.#pane.element);
    this.element = h("div.grid-screen", this.#toolbar.element, body);
    this.checkNow = poll(() => this.#check(), IDLE_SECONDS, signal, { now: false });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /**
   * @param {View} view
   * @param {string} saved
   */
  async show(view, saved) {
    this.#latest.abort();
    this.#latest = new AbortController();
    Object.assign(this, { view, saved });
    this.#counts = null;
    rememberView(view, saved);
    this.#pane.hide();
    try {
      const page = await this.#ask("query", { view, page_size: PAGE_SIZE });
      this.table.start(view, page.columns);
      this.#take(page);
      this.checkNow();
    } catch (/** @type {any} */ error) {
      if (error.name === "AbortError") return;
      this.table.start(view, this.table.columns);
      const again = () => this.change({});
      fill(this.#below, failure(error, again));
    }
    this.#toolbar.draw();
  }

  /**
   * @param {string} method
   * @param {object} request
   */
  #ask(method, request) {
    const signal = AbortSignal.any([this.signal, this.#latest.signal]);
    return post(`/v1/grid/${method}`, { ...request, language: language() }, signal);
  }

  /** @param {{ rows: Row[], next_page_token: string }} page */
  #take({ rows, next_page_token }) {
    this.table.add(rows);
    this.#token = next_page_token;
    const more = h("button.button", { onclick: action(() => this.#more()) }, say("more"));
    const nothing = !this.table.rows.length && empty("table", say("none"), say("noneText"));
    fill(this.#below, next_page_token ? more : nothing);
  }

  async #more() {
    const request = { view: this.view, page_size: PAGE_SIZE, page_token: this.#token };
    if (this.#token) this.#take(await this.#ask("query", request));
  }

  /** @param {Row[]} rows */
  async #refresh(rows) {
    const { columns, as_amended } = this.view;
    for (let first = 0; first < rows.length; first += PAGE_SIZE) {
      const job_ids = rows.slice(first, first + PAGE_SIZE).map(({ job_id }) => job_id);
      const request = { view: { columns, as_amended, job_ids }, page_size: PAGE_SIZE };
      this.table.update((await this.#ask("query", request)).rows);
    }
  }

  /** Follows jobs that are still running. It leaves a reviewer who is at work in their place. */
  async #check() {
    const before = this.#counts;
    try {
      /** @type {Counts} */
      const counts = await this.#ask("counts", { view: this.view });
      const { rows, down } = this.table;
      const isRunning = rows.some(({ state }) => /QUEUED|RUNNING/.test(state));
      const hasChanged = before && JSON.stringify(counts) !== JSON.stringify(before);
      const isAtWork = this.#pane.isOpen || rows.length > PAGE_SIZE || down > 0;
      if (hasChanged && !isAtWork) await this.#reload();
      else if (hasChanged || (isRunning && !counts.waiting)) await this.#refresh(rows);
      this.#counts = counts;
      this.#toolbar.showCounts(counts);
      return counts.waiting ? BUSY_SECONDS : IDLE_SECONDS;
    } catch (/** @type {any} */ error) {
      // The rows stay readable through an outage.
      if (!error.reason && error.name !== "AbortError") reportError(error);
      return IDLE_SECONDS;
    }
  }

  async #reload() {
    const page = await this.#ask("query", { view: this.view, page_size: PAGE_SIZE });
    if (this.#pane.isOpen) return this.table.update(page.rows);
    this.table.start(this.view, page.columns);
    this.#take(page);
  }

  #showCell() {
    const { rows, columns, down, across } = this.table;
    const [row, column, cell] = [rows[down], columns[across], rows[down]?.cells[across]];
    if (row && column && cell) this.#pane.show(row, column, cell);
    this.table.focus();
  }

  #closePane() {
    this.#pane.hide();
    this.table.focus();
  }

  /**
   * @param {number} down
   * @param {number} across
   */
  async #move(down, across) {
    const { table } = this;
    if (table.down + down >= table.rows.length) await this.#more();
    table.moveTo(table.down + down, table.across + across);
    if (this.#pane.isOpen) this.#showCell();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const { key } = event;
    const inCell = Boolean(target.closest("td"));
    if (isTyping(event) || !(inCell || this.#pane.isOpen)) return;
    const move = !(key.startsWith("Arrow") && target.closest(".viewer")) && MOVES[key];
    if (move) this.#move(...move).catch(toastError);
    else if (key === "Enter" && inCell) this.#showCell();
    else if (key === "Escape") this.#closePane();
    else if (key === "e") this.#pane.nextQuote();
    else if (/^[arcmu]$/.test(key) && !event.repeat) this.#pane.press(key);
    else return;
    event.preventDefault();
  }
}
