// Downloading the redline and the opinion, each under an author's name.

import { download, session } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { field, select } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { notice } from "../../ui/states.js";
import { sideName } from "./panels/parties.js";

/** @import { Desk } from "./types.js" */

const STORAGE_KEY = "pincite.author";
const WORD_FORMATS = ["FORMAT_DOCX", "FORMAT_DOC", "FORMAT_RTF"];

const say = wording({
  redline: ["Redline for the other side", "修订稿（发给对方）"],
  redlineHas: [
    "It has the edits for {side} that were not dropped, and the comments for the other side. Reviewers' own comments and unpicked fallbacks stay out.",
    "包含为{side}提出且未被放弃的修改，以及给对方的批注，不含内部备注和未选用的备选方案。",
  ],
  opinion: ["Opinion for the client", "审查意见书（交给客户）"],
  opinionHas: [
    "It is written for {side}, from the review as it now stands.",
    "以{side}的立场，按当前审阅结果出具。",
  ],
  noSide: [
    "No side is chosen, so it will have both sides' points. Choose the party that you act for under Risks.",
    "尚未选择我方，文件将包含双方的问题。请先在“风险”页选择所代表的一方。",
  ],
  author: ["Author's name", "署名"],
  format: ["Format", "格式"],
  template: ["Your firm's Word template (optional)", "本单位的 Word 模板（可选）"],
  save: ["Download", "下载"],
});

/**
 * The download menu's items for a contract.
 * @param {Desk} desk
 */
export function workProductItems(desk) {
  if (!desk.analysis.contract_kinds.length) return [];
  const { format, pages } = desk.document;
  const isMarkable = WORD_FORMATS.includes(format) || pages.length > 0;
  return [
    isMarkable && { label: say("redline"), run: () => ask(desk, "redline", []) },
    { label: say("opinion"), run: () => ask(desk, "opinion", opinionControls()) },
  ];
}

function opinionControls() {
  const file = h("input", { type: "file", name: "template", accept: ".docx,.dotx" });
  const formats = select({ name: "format" }, [
    ["REPORT_FORMAT_OPINION", "Word"],
    ["REPORT_FORMAT_OPINION_PDF", "PDF"],
  ]);
  return [field(say("format"), formats), field(say("template"), file)];
}

/**
 * @param {Desk} desk
 * @param {"redline" | "opinion"} product
 * @param {Node[]} controls
 */
function ask(desk, product, controls) {
  const { analysis } = desk;
  const signedIn = /** @type {{ name: string } | null} */ (session.current);
  const value = localStorage.getItem(STORAGE_KEY) ?? signedIn?.name ?? "";
  /** @param {{ author: string, format?: string, template?: File }} values */
  async function onSubmit({ author, format = "REPORT_FORMAT_REDLINE", template }) {
    localStorage.setItem(STORAGE_KEY, author);
    const body = { format, author, template: template?.name ? await base64Of(template) : "" };
    await desk.unlocking((/** @type {string} */ password) => {
      const options = { method: "POST", body: { ...body, password } };
      return download(`${desk.path}/report`, options);
    });
  }
  const body = [
    analysis.side
      ? h("p", say(`${product}Has`, { side: sideName(analysis, analysis.side) }))
      : notice("warn", say("noSide")),
    field(say("author"), h("input", { name: "author", value, required: true })),
    controls,
  ];
  return dialog({ title: say(product), body, submit: say("save"), onSubmit });
}

/** @param {File} file */
async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
