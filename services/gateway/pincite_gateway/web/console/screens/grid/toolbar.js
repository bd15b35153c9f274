// The bar above the grid: which documents, which view, how far they are, and what can be done.

import { download } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { language } from "../../core/wording.js";
import { badge, checkbox, iconButton, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { action } from "../../ui/toasts.js";
import { askColumns } from "./columns.js";
import { filterChips } from "./filters.js";
import { askToRun } from "./playbook.js";
import { askToDelete, askToSave, savedViews } from "./views.js";
import { say } from "./words.js";

/** @import { GridScreen } from "./screen.js" */
/** @import { Counts, SavedView } from "./types.js" */

export class Toolbar {
  #controls = h("div.row");
  #chips = h("div.row");
  #status = h("span.row.grid-status", { role: "status" });
  #screen;
  #collections;
  #views;

  /**
   * @param {GridScreen} screen
   * @param {string[]} collections
   * @param {SavedView[]} views
   */
  constructor(screen, collections, views) {
    this.#screen = screen;
    this.#collections = collections;
    this.#views = views;
    const below = h("div.row", this.#status, this.#chips);
    this.element = h("header.grid-tools", this.#controls, below);
  }

  draw() {
    const screen = this.#screen;
    const { view, change, table } = screen;
    const amended = checkbox(say("asAmended"), {
      checked: Boolean(view.as_amended),
      "data-focus": "amended",
      onchange: (/** @type {any} */ { target }) => change({ as_amended: target.checked }),
    });
    const file = { method: "POST", body: { view, language: language() } };
    refill(
      this.#controls,
      h("h1", say("title")),
      this.#collectionPicker(),
      this.#viewPicker(),
      amended,
      h("span.grow"),
      button("columns", "table", () => askColumns(view, table.columns, change)),
      button("saveView", "pin", () => this.#save()),
      button("run", "retry", async () => (await askToRun(view)) && screen.checkNow()),
      button("export", "download", () => download("/v1/grid/export", file)),
    );
    fill(this.#chips, filterChips(view, table.columns, change));
  }

  /** @param {Counts} counts */
  showCounts({ documents, waiting, failed }) {
    const values = {
      count: documents,
      number: number(documents),
      done: number(documents - waiting),
    };
    const label = say(waiting ? "progress" : "count", values);
    const bar = h("progress", { max: documents, value: documents - waiting, "aria-label": label });
    const failures = failed > 0 && badge(say("failed", { count: failed }), "bad");
    fill(this.#status, waiting > 0 && bar, label, failures);
  }

  #collectionPicker() {
    const { view, change } = this.#screen;
    const names = new Set([...this.#collections, view.collection].filter(Boolean));
    const attributes = {
      value: view.collection ?? "",
      "aria-label": say("collection"),
      "data-focus": "collection",
      onchange: (/** @type {any} */ { target }) => change({ collection: target.value }),
    };
    return select(attributes, [["", say("everything")], ...[...names].map((name) => [name, name])]);
  }

  #viewPicker() {
    const screen = this.#screen;
    const { saved } = screen;
    const open = (/** @type {string} */ name) =>
      screen.show(this.#views.find((each) => each.name === name)?.view ?? {}, name);
    const attributes = {
      value: saved,
      "aria-label": say("views"),
      "data-focus": "views",
      onchange: (/** @type {any} */ { target }) => open(target.value),
    };
    const options = [["", say("views")], ...this.#views.map(({ name }) => [name, name])];
    const onclick = action(async () => (await askToDelete(saved)) && this.#listViews(""));
    return [
      this.#views.length > 0 && select(attributes, options),
      saved !== "" && iconButton("trash", say("deleteView"), { onclick }),
    ];
  }

  async #save() {
    const { view, table, saved } = this.#screen;
    const columns = table.columns.map(({ name }) => name);
    const name = await askToSave({ ...view, columns }, saved);
    if (name) await this.#listViews(name);
  }

  /** @param {string} saved */
  async #listViews(saved) {
    this.#views = await savedViews(this.#screen.signal);
    await this.#screen.show(this.#screen.view, saved);
  }
}

/**
 * @param {string} name
 * @param {string} iconName
 * @param {() => unknown} work
 */
function button(name, iconName, work) {
  return h(
    "button.button",
    { onclick: action(work), "data-focus": name },
    icon(iconName),
    say(name),
  );
}
