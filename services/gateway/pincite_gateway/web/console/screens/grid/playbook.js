// Running another playbook over the view's contracts.

import { get, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { language } from "../../core/wording.js";
import { field, select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { say } from "./words.js";

/** @import { View } from "./types.js" */

/**
 * Resolves to whether a run was started.
 * @param {View} view
 */
export async function askToRun(view) {
  const listings = await Promise.all([
    get("/v1/playbooks", {}, undefined),
    get("/v1/playbook-choices", { language: language() }, undefined),
  ]);
  const known = listings.flatMap(({ playbooks }) => playbooks);
  const playbooks = [["", say("usual")], ...known.map(({ name, title }) => [name, title || name])];
  const sides = [["", say("ownSide")], ...["a", "b"].map((side) => [side, say(side)])];
  async function onSubmit(/** @type {any} */ { playbook, side }) {
    const request = { view, playbook, ...(side && { side }) };
    toast(say("started", await post("/v1/grid/playbook", request, undefined)));
  }
  const body = [
    h("p", say("runText")),
    field(say("playbook"), select({ name: "playbook" }, playbooks), null),
    field(say("side"), select({ name: "side" }, sides), null),
  ];
  return dialog({ title: say("run"), body, submit: say("start"), onSubmit });
}
