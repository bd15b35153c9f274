// Downloading the redline, under an author's name.

import { download, session } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { field } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { notice } from "../../ui/states.js";
import { sideName } from "./panels/parties.js";

/** @import { Desk } from "./types.js" */

const STORAGE_KEY = "pincite.author";

const say = wording({
  redline: ["Redline for the other side", "修订稿（发给对方）"],
  author: ["Author's name", "修订人署名"],
  authorHint: ["It appears on each tracked change and comment.", "将显示在每一处修订和批注上。"],
  contents: [
    "It has the edits for {side} that were not dropped, and their comments. Reviewers' own comments and unpicked fallbacks stay out.",
    "包含为{side}提出且未被放弃的修改及其批注，不含内部备注和未选用的备选方案。",
  ],
  noSide: [
    "No side is chosen. Choose the party that you act for, under Risks, to get the edits in its favour.",
    "尚未选择我方。请先在“风险”页选择所代表的一方，以获得对其有利的修改。",
  ],
  save: ["Download", "下载"],
});

/**
 * The download menu's item, if the original can be marked up.
 * @param {Desk} desk
 */
export function redlineItem(desk) {
  const { format, pages } = desk.document;
  const isWord = ["FORMAT_DOCX", "FORMAT_DOC"].includes(format);
  const isMarkable = desk.analysis.sides.length > 0 && (isWord || pages.length > 0);
  return isMarkable && { label: say("redline"), run: () => askAuthor(desk) };
}

/** @param {Desk} desk */
function askAuthor(desk) {
  const { analysis } = desk;
  const signedIn = /** @type {{ name: string } | null} */ (session.current);
  const value = localStorage.getItem(STORAGE_KEY) ?? signedIn?.name ?? "";
  /** @param {{ author: string }} values */
  function onSubmit({ author }) {
    localStorage.setItem(STORAGE_KEY, author);
    return desk.unlocking((/** @type {string} */ password) => {
      const body = { format: "REPORT_FORMAT_REDLINE", author, password };
      const options = { method: "POST", body };
      return download(`${desk.path}/report`, options);
    });
  }
  const body = [
    analysis.side
      ? h("p", say("contents", { side: sideName(analysis, analysis.side) }))
      : notice("warn", say("noSide")),
    field(say("author"), h("input", { name: "author", value, required: true }), say("authorHint")),
  ];
  return dialog({ title: say("redline"), body, submit: say("save"), onSubmit });
}
