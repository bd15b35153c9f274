// The rule packs in force.

import { h } from "../../core/dom.js";
import { dateTime, size } from "../../core/format.js";
import { wording } from "../../core/wording.js";
import { notice } from "../../ui/states.js";
import { card, live } from "./cards.js";

const SHOWN_HASH_LENGTH = 12;

const say = wording({
  title: ["Rule packs in force", "生效中的规则包"],
  fingerprint: ["Fingerprint", "指纹"],
  since: ["In force since", "生效时间"],
  builtin: ["{count} built-in file|{count} built-in files", "{count} 个内置文件"],
  own: ["{count} file of your own|{count} files of your own", "{count} 个自定义文件"],
  refused: [
    "The folder's latest change was refused, so the last good packs stay in force.",
    "规则目录的最新改动未通过校验，仍沿用上一版规则。",
  ],
});

export function packsCard(signal) {
  return card(say("title"), null, live("/v1/packs", {}, signal, packs));
}

function packs({ sha256, files, load_time, reload_error }) {
  const [builtin, own] = [true, false].map((kind) => files.filter((file) => file.builtin === kind));
  return h(
    "div.card-body.stack",
    reload_error && notice("bad", h("strong", say("refused")), h("p", reload_error)),
    h(
      "dl.figures",
      h("div", h("dt", say("fingerprint")), h("dd", hash(sha256))),
      load_time && h("div", h("dt", say("since")), h("dd", dateTime(load_time))),
    ),
    own.length > 0 && fileList(say("own", { count: own.length }), own, true),
    fileList(say("builtin", { count: builtin.length }), builtin, false),
  );
}

function hash(sha256) {
  return h("code", { title: sha256 }, sha256.slice(0, SHOWN_HASH_LENGTH));
}

function fileList(title, files, open) {
  const row = (file) =>
    h(
      "li.row",
      h("span.grow", file.name),
      h("span.hint", size(file.size_bytes)),
      hash(file.sha256),
    );
  return h("details.pack-files", { open }, h("summary", title), h("ul.plain-list", files.map(row)));
}
