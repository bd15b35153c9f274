// Checks the audit log, and saves it or its head.

import { ApiError, get, post } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/states.js";
import { action } from "../ui/toasts.js";
import { say } from "./words.js";

/** It needs the admin role. */
export function auditCard() {
  const verdict = h("div.stack", { role: "status" });

  async function verify(heads = []) {
    fill(verdict);
    fill(verdict, (await post("/v1/audit/verify", { heads })).chains.map(chainNotice));
  }

  const onchange = action(async () => {
    const text = await picker.files[0].text();
    picker.value = "";
    await verify(headsIn(text));
  });
  const picker = h("input", { type: "file", hidden: true, onchange });
  // A link, so that the browser writes a long log to disk as it comes.
  const exported = { href: "/v1/audit/export", download: "pincite-audit.jsonl" };
  return h(
    "section.card",
    h("header.card-head", h("h2", say("log"))),
    h(
      "div.card-body.stack",
      h("p.muted", say("logHint")),
      h(
        "div.row",
        h("button.button", { onclick: action(() => verify()) }, icon("check"), say("verify")),
        h("button.button", { onclick: () => picker.click() }, icon("upload"), say("verifyAgainst")),
        h("button.button", { onclick: action(saveHeads) }, icon("download"), say("saveHead")),
        h("a.button", exported, icon("download"), say("saveLog")),
        picker,
      ),
      verdict,
    ),
  );
}

function chainNotice({ head: { tenant }, entry_count, fault_count, faults }) {
  if (!faults.length) return notice("good", say("intact", { tenant, count: Number(entry_count) }));
  const title = h("strong", say("broken", { tenant, count: Number(fault_count) }));
  return notice(
    "bad",
    title,
    faults.map(({ message }) => h("p", message)),
  );
}

function headsIn(text) {
  try {
    return text
      .trim()
      .split("\n")
      .flatMap((line) => [...JSON.parse(line).heads]);
  } catch {
    throw new ApiError("INVALID_REQUEST", say("notHeads"));
  }
}

/** In the form that `pincite audit head` prints. */
async function saveHeads() {
  const heads = await get("/v1/audit/heads");
  const href = URL.createObjectURL(new Blob([JSON.stringify(heads), "\n"]));
  h("a", { href, download: `pincite-head-${new Date().toISOString().slice(0, 10)}.jsonl` }).click();
  URL.revokeObjectURL(href);
}
