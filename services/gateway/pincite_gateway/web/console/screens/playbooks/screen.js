// The tenant's playbooks, or at "#/playbooks/edit/NAME" and "#/playbooks/new" the form of one.

import { get } from "../../core/api.js";
import { fill, loadStyles } from "../../core/dom.js";
import { language } from "../../core/wording.js";
import { draftOf } from "./drafts.js";
import { editor } from "./editor.js";
import { overview } from "./list.js";

await loadStyles(import.meta.resolve("./playbooks.css"));

/** @param {{ root: HTMLElement, params: string[], signal: AbortSignal }} visit */
export default async function show({ root, params: [view, name = ""], signal }) {
  const choices = () => get("/v1/playbook-choices", { language: language() }, signal);
  async function draw() {
    const page = view
      ? editor(await draftOf(name, signal), await choices(), signal, draw)
      : await overview(choices, signal, draw);
    if (!signal.aborted) fill(root, page);
  }
  await draw();
}
