// The choice of a playbook among the options of an upload.

import { get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { field, select } from "../../ui/controls.js";
import { say } from "./words.js";

/** @import { Playbook } from "./types.js" */

/** It shows once the tenant is known to have playbooks. @param {string} chosen */
export function playbookPicker(chosen) {
  const options = [["", say("uploadDefault")], ...(chosen ? [[chosen, chosen]] : [])];
  const picker = select({ name: "playbooks", value: chosen }, options);
  const element = Object.assign(field(say("upload"), picker, null), { hidden: !chosen });
  /** @param {{ playbooks: Playbook[] }} listing */
  function offer({ playbooks }) {
    const names = playbooks.map(({ name }) => name).filter((name) => name !== chosen);
    picker.append(...names.map((value) => h("option", { value }, value)));
    element.hidden &&= !names.length;
  }
  // Uploads work without it, and the inbox itself says when the server does not answer.
  get("/v1/playbooks", {}, undefined).then(offer, () => undefined);
  return element;
}
