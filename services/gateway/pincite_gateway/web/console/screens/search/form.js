// The query and its filters. Each control has the name of its REST parameter.

import { session } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { field, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { PARAMETER, TermConditions } from "./deal-terms.js";
import { say } from "./words.js";

const TYPES = ["contract", "invoice", "quote", "report", "medical", "other"];
const SEVERITIES = ["SEVERITY_HIGH", "SEVERITY_MEDIUM", "SEVERITY_LOW"];
const PROVISIONS = [
  "penalty",
  "deposit",
  "payment",
  "liability",
  "dispute_resolution",
  "confidentiality",
  "termination",
  "force_majeure",
];

/** `onSearch` gets the parameters that are set, and whether the model was asked. */
export function searchForm(query, collections, terms, onSearch) {
  const named = (name) => ({ name, value: query.get(name) ?? "" });
  const input = (label, name, more) => field(say(label), h("input", { ...named(name), ...more }));
  function choice(label, name, known) {
    // An address may name a kind from the operator's packs.
    const values = new Set([...known, query.get(name)].filter(Boolean));
    const options = [["", say("any")], ...[...values].map((value) => [value, say(value)])];
    return field(say(label), select(named(name), options));
  }
  const sum = { placeholder: say("amountExample") };
  const conditions = new TermConditions(terms, query.getAll(PARAMETER));
  const filters = h(
    "div.search-filters",
    choice("type", "filter.types", TYPES),
    input("party", "filter.parties"),
    input("amountFrom", "filter.amount.at_least", sum),
    input("amountTo", "filter.amount.at_most", sum),
    input("dateFrom", "filter.date.at_least", { type: "date" }),
    input("dateTo", "filter.date.at_most", { type: "date" }),
    choice("provision", "filter.provision", PROVISIONS),
    input("rateOver", "filter.provision_rate.over", { placeholder: "10%" }),
    input("sumOver", "filter.provision_amount.over", sum),
    choice("severity", "filter.severity", SEVERITIES),
    input("finding", "filter.findings", { placeholder: "damages_high" }),
    h("button.button.quiet", { type: "button", onclick: clear }, say("clear")),
    conditions.element,
  );
  const toggle = h(
    "button.button",
    { type: "button", onclick: () => open(filters.hidden) },
    say("filters"),
    icon("down"),
  );
  const words = { ...named("query"), type: "search", maxlength: 500 };
  const places = [["", say("everything")], ...collections.map(({ name }) => [name, name])];
  const form = h(
    "form.card.search-form",
    { role: "search", onsubmit },
    h(
      "div.row",
      h("input.grow", { ...words, placeholder: say("query"), "aria-label": say("query") }),
      select({ ...named("collection"), "aria-label": say("collection") }, places),
      toggle,
      h("button.button.primary", icon("search"), say("search")),
      session.current.model && h("button.button", { value: "ask" }, icon("comment"), say("ask")),
    ),
    filters,
  );

  function onsubmit(event) {
    event.preventDefault();
    const set = [...new FormData(form)].filter(([, value]) => value.trim());
    if (conditions.values.length) set.push([PARAMETER, conditions.values]);
    onSearch(Object.fromEntries(set), event.submitter?.value === "ask");
  }
  function open(shown) {
    filters.hidden = !shown;
    toggle.ariaExpanded = shown;
  }
  function clear() {
    conditions.clear();
    filters.querySelectorAll("input, select").forEach((control) => (control.value = ""));
    form.requestSubmit();
  }
  open([...query.keys()].some((name) => name.startsWith("filter.")));
  return form;
}
