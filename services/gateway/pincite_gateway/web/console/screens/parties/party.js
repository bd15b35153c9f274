// One party: its sums, contracts, open risks and dates.

import { get, path } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { setTitle } from "../../core/router.js";
import { badge, pageHead } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { action } from "../../ui/toasts.js";
import { dateList } from "../dates/list.js";
import { say } from "./words.js";

/**
 * @typedef {{ id: string, name: string, other_names: string[], credit_code: string,
 *   contract_count: number, own: boolean }} Party
 * @typedef {{ currency: string, amount: string, contract_count: number, direction: string }} Sum
 * @typedef {{ severity: string, title: string, message: string, evidence?: object }} Risk
 * @typedef {{ job_id: string, file_name: string, title: string, number: string,
 *   signing_date: string, amount: string, currency: string, amount_evidence?: object,
 *   amount_job_id: string, left_out: string, evidence?: object, risks: Risk[],
 *   risk_count: number }} Contract
 */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function partyPage(id, signal) {
  const address = path`/v1/parties/${id}`;
  const first = await get(address, {}, signal);
  /** @type {{ party: Party, sums: Sum[], unpriced_count: number }} */
  const { party, sums, unpriced_count } = first;
  const [contracts, risks] = [h("div"), h("div")];

  /**
   * @param {Contract[]} listed
   * @param {string} page_token
   */
  function draw(listed, page_token) {
    const onclick = action(async () => {
      const page = await get(address, { page_token }, signal);
      draw([...listed, ...page.contracts], page.next_page_token);
    });
    const more = () =>
      page_token ? h("div.card-body", h("button.button", { onclick }, say("more"))) : null;
    fill(contracts, contractTable(listed), more());
    fill(risks, riskList(listed), more());
  }
  draw(first.contracts, first.next_page_token);
  setTitle(party.name);
  const names =
    party.other_names.length > 0 && say("alsoCalled", { names: party.other_names.join(", ") });
  const about = [party.credit_code || say("noCode"), party.own && say("own"), names];
  const back = h("a.button", { href: "#/parties" }, icon("back"), say("back"));
  const unpriced =
    unpriced_count > 0 &&
    tile(say("unpriced"), say("count", { count: unpriced_count }), say("inNoSum"));
  return h(
    "div.page",
    pageHead(h("bdi", party.name), about.filter(Boolean).join(" · "), back),
    h("div.party-sums", sums.map(sumTile), unpriced),
    card("contracts", contracts),
    card("dates", dateList({ party_id: party.id }, signal)),
    card("risks", risks),
  );
}

/**
 * @param {string} name
 * @param {HTMLElement} content
 */
function card(name, content) {
  return h(
    "section.card",
    { "aria-label": say(name) },
    h("div.card-head", h("h2", say(name))),
    content,
  );
}

/** @param {...string} lines */
function tile(...lines) {
  const [label, value, hint] = lines;
  return h("div.card.card-body", h("p.muted", label), h("strong", value), h("p.hint", hint));
}

/** @param {Sum} sum */
function sumTile({ direction, amount, currency, contract_count: count }) {
  return tile(say(direction || "either"), money(amount, currency), say("count", { count }));
}

/**
 * @param {string} amount
 * @param {string} currency
 */
function money(amount, currency) {
  const figures = amount.replace(/\B(?=(\d{3})+\.)/g, ",");
  return currency ? `${currency} ${figures}` : `${figures} (${say("noCurrency")})`;
}

/** @param {Contract[]} contracts */
function contractTable(contracts) {
  const names = ["document", "number", "signed"].map((name) => h("th", say(name)));
  const rows = contracts.map((each) =>
    h(
      "tr",
      h(
        "td",
        h("a", { href: reviewLink(each.job_id, each.evidence) }, h("bdi", each.file_name)),
        " ",
        each.left_out ? badge(say(each.left_out)) : null,
        h("p.hint", each.title),
      ),
      h("td", each.number),
      h("td", each.signing_date),
      h("td.number", each.amount ? totalLink(each) : null),
    ),
  );
  const head = h("thead", h("tr", names, h("th.number", say("total"))));
  return h("div.scroll-x", h("table.table", head, h("tbody", rows)));
}

/** @param {Contract} contract */
function totalLink({ amount, currency, amount_job_id, amount_evidence, left_out }) {
  const href = reviewLink(amount_job_id, amount_evidence);
  return h("a", { href, class: left_out && "muted" }, money(amount, currency));
}

/** @param {Contract[]} contracts */
function riskList(contracts) {
  const items = ["SEVERITY_HIGH", "SEVERITY_MEDIUM"].flatMap((severity) =>
    contracts.flatMap((contract) =>
      contract.risks
        .filter((risk) => risk.severity === severity)
        .map((risk) => riskItem(risk, contract)),
    ),
  );
  const rest = contracts
    .filter(({ risks, risk_count }) => risk_count > risks.length)
    .map(({ job_id, file_name: file, risks, risk_count }) => {
      const words = say("moreRisks", { count: risk_count - risks.length, file });
      return h("li", h("a", { href: reviewLink(job_id) }, words));
    });
  if (!items.length) return h("p.card-body.muted", say("noRisks"));
  return h("ul.plain-list.party-risks", items, rest);
}

/**
 * @param {Risk} risk
 * @param {Contract} contract
 */
function riskItem({ severity, title, message, evidence }, { job_id, file_name }) {
  const link = h("a", { href: reviewLink(job_id, evidence) }, h("bdi", file_name));
  const mark = badge(say(severity), severity === "SEVERITY_HIGH" ? "bad" : "warn");
  return h("li", h("div.row", mark, h("h3", title), link), h("p", message));
}
