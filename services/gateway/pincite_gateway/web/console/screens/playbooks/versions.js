// A playbook's versions, any of which can be restored.

import { get, path, post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { dateTime } from "../../core/format.js";
import { errorNotice } from "../../ui/states.js";
import { ask } from "./drafts.js";
import { say } from "./words.js";

/** @import { Draft, Playbook } from "./types.js" */

/** @param {Draft} draft @param {AbortSignal} signal @param {() => unknown} onRestored */
export function versionsCard({ name, version: base_version }, signal, onRestored) {
  const list = h("ul.plain-list.playbook-versions");
  const older = h("button.button.small", { hidden: true, onclick: load }, say("older"));
  let before = 0;

  async function load() {
    older.hidden = true;
    try {
      const { playbooks } = await get(path`/v1/playbooks/${name}/versions`, { before }, signal);
      list.append(...playbooks.map(item));
      before = playbooks.at(-1).version;
      older.hidden = before === 1;
    } catch (error) {
      if (!signal.aborted) list.append(h("li", errorNotice(error)));
    }
  }
  /** @param {Playbook} playbook */
  function item({ version, author, create_time, restored_from }) {
    async function onclick() {
      const restore = () => post(path`/v1/playbooks/${name}/restore`, { version, base_version });
      const text = h("p", say("restoreText", { version }));
      if (await ask(say("restore"), text, say("restore"), restore)) onRestored();
    }
    const origin = restored_from > 0 && ` · ${say("restoredFrom", { version: restored_from })}`;
    return h(
      "li.row",
      h(
        "div.grow",
        h("strong", say("versionN", { version })),
        origin,
        h("p.hint", h("bdi", author), " · ", dateTime(create_time)),
      ),
      version < base_version && h("button.button.small", { onclick }, say("restore")),
    );
  }
  load();
  const head = h("header.card-head", h("h2", say("versions")));
  return h("section.card", head, h("div.card-body", list, older));
}
