// Choosing the grid's columns.

import { ApiError, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { number } from "../../core/format.js";
import { language } from "../../core/wording.js";
import { checkbox } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { say } from "./words.js";

/** @import { ChangeView, Column, View } from "./types.js" */

const GROUPS = ["document", "fact", "term", "position", "finding"];
const MOST_COLUMNS = 100;

/**
 * @param {View} view
 * @param {Column[]} shown
 * @param {ChangeView} change
 */
export async function askColumns(view, shown, change) {
  /** @type {{ columns: Column[] }} */
  const { columns } = await post("/v1/grid/columns", { view, language: language() }, undefined);
  const names = shown.map(({ name }) => name);
  const all = [
    ...columns,
    ...shown.filter((one) => !columns.some(({ name }) => name === one.name)),
  ];
  const box = (/** @type {Column} */ { name, label, documents }) =>
    checkbox([h("span.grow", { title: name }, label), h("span.grid-count", number(documents))], {
      name,
      checked: names.includes(name),
    });
  const groups = GROUPS.map((group) => {
    const own = all.filter(({ name }) => name.startsWith(`${group}.`));
    return own.length > 0 && h("section", h("h3", say(group)), own.map(box));
  });
  const list = h("div.grid-list", groups);
  function oninput(/** @type {any} */ { target }) {
    const wanted = target.value.trim().toLowerCase();
    for (const label of list.querySelectorAll("label"))
      label.hidden = !`${label.textContent} ${label.control.name}`.toLowerCase().includes(wanted);
  }
  const label = say("findColumn");
  const finder = h("input", { type: "search", placeholder: label, "aria-label": label, oninput });

  /** @param {Record<string, string>} ticked */
  function onSubmit(ticked) {
    const chosen = [...new Set([...names.filter((name) => ticked[name]), ...Object.keys(ticked)])];
    if (!chosen.length || chosen.length > MOST_COLUMNS)
      throw new ApiError("INVALID_REQUEST", say("tooMany", { count: MOST_COLUMNS }));
    change({ columns: chosen });
  }
  await dialog({ title: say("columns"), body: [finder, list], submit: say("apply"), onSubmit });
}
