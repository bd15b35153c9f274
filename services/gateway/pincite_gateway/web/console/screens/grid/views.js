// Saving and deleting views.

import { ApiError, get, post, remove } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { field } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { say } from "./words.js";

/** @import { SavedView, View } from "./types.js" */

const ADDRESS = "/v1/grid/views";

/**
 * @param {AbortSignal} signal
 * @returns {Promise<SavedView[]>}
 */
export async function savedViews(signal) {
  return (await get(ADDRESS, {}, signal)).views;
}

/**
 * Resolves to the name that it was saved under, or to "" if it was not.
 * @param {View} view
 * @param {string} opened the saved view that it started from, which it may replace unasked
 */
export async function askToSave(view, opened) {
  let [saved, replaceable] = ["", opened];
  async function onSubmit(/** @type {any} */ { name }) {
    try {
      saved = (await post(ADDRESS, { name, view, replace: name === replaceable }, undefined)).name;
    } catch (/** @type {any} */ error) {
      if (error.reason !== "CONFLICT") throw error;
      replaceable = name;
      throw new ApiError("INVALID_REQUEST", say("taken"));
    }
    toast(say("saved", { name: saved }));
  }
  const input = h("input", { name: "name", value: opened, required: true, maxlength: 100 });
  const body = field(say("viewName"), input, say("viewHint"));
  await dialog({ title: say("saveView"), body, submit: say("save"), onSubmit });
  return saved;
}

/** @param {string} name */
export function askToDelete(name) {
  return dialog({
    title: say("deleteView"),
    body: h("p", say("deleteText", { name })),
    submit: say("deleteView"),
    danger: true,
    onSubmit: () => remove(ADDRESS, { name }),
  });
}
