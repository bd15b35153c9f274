// Suppliers' quotes as one table. Each price leads to its place in its quote.

import { h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { locale } from "../../core/wording.js";
import { badge } from "../../ui/controls.js";
import { settle } from "./settling.js";
import { say } from "./words.js";

const TERMS = ["currency", "validity", "delivery_terms", "payment_terms"];
// Nothing that is said of this offer gets past these.
const OTHERS = ["currency_differs", "tax_differs"];

export function quoteTable({ suppliers, items, total }, documents, asked) {
  const quoting = new Set(items.flatMap(({ offers }) => offers.map(({ supplier }) => supplier)));
  const heads = suppliers.map(({ name }, place) => {
    const { job_id, file_name } = documents[place];
    const link = h("a", { href: reviewLink(job_id) }, name || file_name);
    const warning = !quoting.has(place) && h("div", badge(say("noItems"), "bad"));
    return h("th.number", { scope: "col" }, link, warning);
  });

  function settleButton(place, about) {
    const supplier = suppliers[place];
    const quote = { place, supplier, name: supplier.name || documents[place].file_name };
    const onclick = () => settle(asked, quote, about);
    return h("div", h("button.button.compare-settle", { onclick }, say(about ? "settle" : "edit")));
  }

  function taxCell({ tax_basis, tax_rate, settled }, place) {
    const basis = tax_basis ? say(tax_basis) : badge(say("unstated"), "warn");
    const note = settled.length > 0 && h("div.hint", say("settled"));
    return h("td.number", basis, ` ${tax_rate}`, note, settleButton(place));
  }

  function itemRow(item, label = item.name) {
    const inPart = item.offers.some(({ lowest }) => lowest);
    const obstacle = item.obstacle && h("div", badge(say(inPart ? "inPart" : "unranked"), "warn"));
    const cells = documents.map(({ job_id }, place) => {
      const offer = item.offers.find(({ supplier }) => supplier === place);
      if (!offer) return h("td.number.muted", say("notQuoted"));
      const isOpen = offer.line > 0 && offer.obstacles.some((each) => !OTHERS.includes(each));
      return offerCell(offer, item, job_id, isOpen && settleButton(place, { offer, item }));
    });
    return h("tr", h("th", { scope: "row" }, label, h("div.hint", item.spec), obstacle), cells);
  }

  function termRow(label, textOf) {
    const texts = suppliers.map(textOf);
    const cells = texts.map((text) => h("td.number", text));
    return texts.some(Boolean) && h("tr", h("th", { scope: "row" }, say(label)), cells);
  }

  const table = h(
    "table.table.compare-quotes",
    h("thead", h("tr", h("th", say("item")), heads)),
    h(
      "tbody",
      items.map((item) => itemRow(item)),
      total && itemRow(total, h("strong", say("total"))),
    ),
    h(
      "tbody.compare-terms",
      h("tr", h("th", { scope: "row" }, say("tax")), suppliers.map(taxCell)),
      TERMS.map((term) => termRow(term, (supplier) => supplier[term])),
    ),
  );
  return h("section.card.scroll-x", table);
}

function offerCell(offer, item, jobId, button) {
  const converted = offer.comparable && offer.comparable !== offer.price;
  const renamed = offer.name !== item.name || offer.spec !== item.spec;
  const notes = [
    offer.quantity && `× ${offer.quantity}`,
    offer.corrected && say("corrected"),
    offer.settled.length > 0 && say("settled"),
    converted && say("comesTo", { price: price(offer.comparable, item.unit) }),
  ];
  return h(
    "td.number",
    { class: offer.lowest && "compare-lowest" },
    offer.lowest && badge(say("lowest"), "good"),
    offer.doubtful && badge(say("look"), "bad"),
    h("a", { href: reviewLink(jobId, offer.evidence) }, price(offer.price, offer.unit)),
    h("div.hint", notes.filter(Boolean).join(" · ")),
    renamed && h("div.hint", `${offer.name} ${offer.spec}`),
    offer.obstacles.map((each) => h("div.compare-obstacle", say(each))),
    button,
  );
}

function price(decimal, unit) {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 4 };
  return new Intl.NumberFormat(locale(), digits).format(decimal) + (unit && `/${unit}`);
}
