// The contract that a document belongs to, and the documents that belong to it.

import { get, post } from "../../../core/api.js";
import { fill, h, loadStyles } from "../../../core/dom.js";
import { reviewLink } from "../../../core/links.js";
import { locale, wording } from "../../../core/wording.js";
import { badge, field, select } from "../../../ui/controls.js";
import { dialog } from "../../../ui/dialogs.js";
import { icon } from "../../../ui/icons.js";
import { action, toastError } from "../../../ui/toasts.js";
import { quote } from "./cites.js";
import { section } from "./items.js";

await loadStyles(import.meta.resolve("./links.css"));

/** @import { Desk, Evidence, Panel } from "../types.js" */
/**
 * @typedef {{ job_id: string, file_name: string, evidence?: Evidence, place: string, note: string }} Citation
 * @typedef {object} Link
 * @property {string} job_id
 * @property {string} file_name
 * @property {string} number
 * @property {string} date
 * @property {string} amount
 * @property {string} relation
 * @property {string[]} basis
 * @property {Citation[]} quotes
 * @typedef {{ id: string, file_name: string, digest?: { type: string, title: string } }} Job
 */

const RELATIONS = ["AMENDMENT", "SUPPLEMENT", "RENEWAL", "ORDER", "COPY"].map(
  (name) => `RELATION_${name}`,
);
const LISTED = 100;
const NO_LINKS = { candidates: [], dependents: [] };

const say = wording({
  tab: ["Related", "关联"],
  main: ["Main contract", "所属合同"],
  original: ["A second copy of", "本文档是以下合同的副本"],
  none: ["It is tied to no contract.", "未关联任何合同。"],
  chosen: ["Chosen by {reviewer}.", "由 {reviewer} 确认。"],
  mayCopy: ["It may be a second copy of", "可能是以下合同的副本"],
  thisIs: ["This one: {relation}", "本文档：{relation}"],
  candidates: ["It may belong to", "可能属于"],
  candidatesText: [
    "No match is certain, so nothing is tied or checked until you choose.",
    "无法确定对应的合同。确认之前不作关联，也不作核对。",
  ],
  family: ["Amendments, orders and copies", "补充协议、订单与副本"],
  invoices: ["Invoices", "发票"],
  invoiced: [
    "Invoiced: {invoiced}. No fixed price is known, so the sum is not checked.",
    "已开票 {invoiced}。合同无可确定的固定总价，未核对是否超开。",
  ],
  invoicedOf: ["Invoiced: {invoiced} of {price}", "已开票 {invoiced}，合同总价 {price}"],
  over: ["Over the price", "超过总价"],
  more: ["Only the first {count} are listed.", "仅列出前 {count} 份。"],
  confirm: ["Confirm", "确认"],
  untie: ["Not this one", "取消关联"],
  noneOfThese: ["None of these", "均不是"],
  choose: ["Choose a contract…", "选择合同…"],
  chooseTitle: ["Choose the main contract", "选择所属合同"],
  reset: ["Match it again", "恢复自动匹配"],
  find: ["Find by name", "按名称查找"],
  contract: ["Contract", "合同"],
  relation: ["This document is its", "本文档是其"],
  save: ["Save", "保存"],
  matchedBy: ["Matched by {basis}", "匹配依据：{basis}"],
  comma: [", ", "、"],
  number: ["number", "编号"],
  title: ["title", "名称"],
  date: ["date", "日期"],
  parties: ["both parties", "双方当事人"],
  party: ["one party", "一方当事人"],
  amount: ["amount", "金额"],
  invoice: ["the invoice credited", "被冲销的发票"],
  text: ["the same text", "全文相同"],
  RELATION_AMENDMENT: ["Amendment", "变更协议"],
  RELATION_SUPPLEMENT: ["Supplement", "补充协议"],
  RELATION_RENEWAL: ["Renewal", "续签协议"],
  RELATION_ORDER: ["Order", "订单"],
  RELATION_COPY: ["Copy", "副本"],
  RELATION_INVOICE: ["Invoice", "发票"],
});

/** @param {Panel} panel */
export function linksTab({ desk }) {
  const { type, links } = desk.analysis;
  const mayBeTied = desk.mayDecide && ["contract", "invoice"].includes(type);
  if (!links && !mayBeTied) return null;
  const { main, candidates, dependents } = links ?? NO_LINKS;
  const count = dependents.length + Number(Boolean(main));
  const draw = () => [ownTie(desk), dependentsOf(desk)];
  return { name: "links", label: say("tab"), count, doubts: candidates.length, draw };
}

/**
 * Quotes, of which those from another document lead there.
 * @param {Desk} desk
 * @param {Citation[]} cited
 */
export function citations(desk, cited) {
  /** @param {Citation} each */
  function draw({ job_id: id, file_name: name, evidence, place, note }) {
    if (id === desk.job.id && evidence) return quote(desk, evidence);
    const where = [name, place].filter(Boolean).join(" · ");
    return h(
      "a.quote",
      { href: reviewLink(id, evidence) },
      evidence && h("span.quote-words", evidence.quote),
      h("span.hint", note),
      h("span.cite", icon("pin"), h("span.truncate", where)),
    );
  }
  return cited.length > 0 && h("div.quotes", cited.map(draw));
}

/** @param {Desk} desk */
function ownTie(desk) {
  const { main, candidates, reviewer } = desk.analysis.links ?? NO_LINKS;
  /** @type {(label: string, body: object) => HTMLElement | false} */
  const button = (label, body) =>
    desk.mayDecide && h("button.button", { onclick: action(() => tie(desk, body)) }, say(label));
  /** @param {Link} link */
  const confirm = (link) => button("confirm", { main_id: link.job_id, relation: link.relation });
  const open = candidates.length > 0;
  const isCopy = (main ?? candidates[0])?.relation === "RELATION_COPY";
  const titles = open ? ["candidates", "mayCopy"] : ["main", "original"];
  return section(
    say(titles[Number(isCopy)]),
    !main && h("p.hint", say(open ? "candidatesText" : "none")),
    h(
      "div.cards",
      main && linkCard(desk, main, !reviewer && confirm(main), button("untie", {})),
      candidates.map((/** @type {Link} */ link) => linkCard(desk, link, confirm(link))),
    ),
    Boolean(reviewer) && h("p.hint", say("chosen", { reviewer })),
    desk.mayDecide &&
      h(
        "div.row.link-actions",
        h("button.button", { onclick: action(() => choose(desk)) }, say("choose")),
        open && button("noneOfThese", {}),
        Boolean(reviewer) && button("reset", { automatic: true }),
      ),
  );
}

/** @param {Desk} desk */
function dependentsOf(desk) {
  const { dependents, invoiced, price, has_more: hasMore } = desk.analysis.links ?? NO_LINKS;
  /** @param {boolean} areInvoices */
  const cards = (areInvoices) =>
    dependents
      .filter((/** @type {Link} */ link) => (link.relation === "RELATION_INVOICE") === areInvoices)
      .map((/** @type {Link} */ link) => linkCard(desk, { ...link, quotes: [] }));
  const [family, invoices] = [cards(false), cards(true)];
  const sums = { invoiced: sum(invoiced), price: sum(price) };
  const isOver = Boolean(price) && Number(invoiced) > Number(price);
  const total = h("p.row", say(price ? "invoicedOf" : "invoiced", sums));
  if (isOver) total.append(badge(say("over"), "bad"));
  return [
    family.length > 0 && section(say("family"), h("div.cards", family)),
    invoices.length > 0 && section(say("invoices"), total, h("div.cards", invoices)),
    hasMore && h("p.hint", say("more", { count: dependents.length })),
  ];
}

/**
 * @param {Desk} desk
 * @param {Link} link
 * @param {(HTMLElement | false)[]} buttons
 */
function linkCard(desk, link, ...buttons) {
  const basis = link.basis.map((name) => say(name)).join(say("comma"));
  const facts = [link.number, link.date, sum(link.amount)].filter(Boolean).join(" · ");
  // The relation is the dependent document's, so on its main contract's card it says whose it is.
  const relation = say(link.relation);
  const label = buttons.length ? say("thisIs", { relation }) : relation;
  return h(
    "article.item.linked",
    h(
      "div.item-head",
      h("a.grow", { href: reviewLink(link.job_id) }, link.file_name),
      h("span.item-marks", badge(label, "info")),
    ),
    facts !== "" && h("p", facts),
    basis !== "" && h("p.hint", say("matchedBy", { basis })),
    citations(desk, link.quotes),
    buttons.some(Boolean) && h("div.row", buttons),
  );
}

/** @param {string | undefined} amount */
function sum(amount) {
  return amount ? Number(amount).toLocaleString(locale(), { minimumFractionDigits: 2 }) : "";
}

/**
 * @param {Desk} desk
 * @param {object} choice
 */
async function tie(desk, choice) {
  await post(`${desk.path}/links`, choice);
  await desk.reload();
}

/** @param {Desk} desk */
async function choose(desk) {
  const contracts = h("select", { name: "main_id", required: true, size: 8 });
  let asked = "";
  /** @param {string} name */
  async function find(name) {
    asked = name;
    const { jobs } = await get("/v1/jobs", { name, page_size: LISTED }, desk.signal);
    if (asked !== name) return;
    const options = jobs
      .filter((/** @type {Job} */ job) => job.id !== desk.job.id && job.digest?.title)
      .map((/** @type {Job} */ job) =>
        h("option", { value: job.id }, `${job.file_name} · ${job.digest?.title}`),
      );
    fill(contracts, options);
  }
  await find("");
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target }) => find(target.value).catch(toastError);
  const said = desk.analysis.fields.find(
    (/** @type {{ name: string }} */ fact) => fact.name === "relation",
  );
  const value = `RELATION_${(said?.attributes.kind ?? "amendment").toUpperCase()}`;
  const relations = RELATIONS.map((name) => [name, say(name)]);
  const body = [
    field(say("find"), h("input", { type: "search", oninput })),
    field(say("contract"), contracts),
    desk.analysis.type !== "invoice" &&
      field(say("relation"), select({ name: "relation", value }, relations)),
  ];
  /** @param {object} choice */
  const onSubmit = (choice) => tie(desk, choice);
  await dialog({ title: say("chooseTitle"), body, submit: say("save"), onSubmit });
}
