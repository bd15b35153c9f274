// The query and its filters. Each control has the name of its REST parameter.

import { session } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { locale } from "../../core/wording.js";
import { TYPES, typeName } from "../../jobs/types.js";
import { field, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { PARAMETER, TermConditions } from "./deal-terms.js";
import { say } from "./words.js";

const SIDES = ["over", "at_least", "under", "at_most"];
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
export function searchForm(query, { collections, terms, labels }, onSearch) {
  const named = (name) => ({ name, value: query.get(name) ?? "" });
  const input = (label, name, more) => field(say(label), h("input", { ...named(name), ...more }));
  function choice(label, name, known, nameOf = say) {
    // An address may name a kind from the operator's packs.
    const values = new Set([...known, query.get(name)].filter(Boolean));
    const options = [["", say("any")], ...[...values].map((value) => [value, nameOf(value)])];
    return field(say(label), select(named(name), options));
  }
  // The usual limits always have a control, and any other has one while it is set.
  function limits(subject, usual, more) {
    const nameOf = (side) => `filter.${subject}.${side}`;
    return SIDES.filter((side) => usual.includes(side) || query.has(nameOf(side))).map((side) => {
      const isDay = subject === "date" && /^(\d{4}-\d\d-\d\d)?$/.test(named(nameOf(side)).value);
      return input(`${subject}.${side}`, nameOf(side), isDay ? { type: "date" } : more);
    });
  }
  const ruleName = (rule) => labels.rules[rule] || rule;
  const rules = Object.keys(labels.rules).sort((one, other) =>
    ruleName(one).localeCompare(ruleName(other), locale()),
  );
  const sum = { placeholder: say("amountExample") };
  const conditions = new TermConditions(terms, query.getAll(PARAMETER));
  const filters = h(
    "div.search-filters",
    choice("type", "filter.types", TYPES, (type) => typeName({ type })),
    input("party", "filter.parties"),
    limits("amount", ["at_least", "at_most"], sum),
    limits("date", ["at_least", "at_most"]),
    choice("provision", "filter.provision", PROVISIONS),
    limits("provision_rate", ["over"], { placeholder: say("rateExample") }),
    limits("provision_amount", ["over"], sum),
    choice("severity", "filter.severity", SEVERITIES),
    choice("finding", "filter.findings", rules, ruleName),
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
  // A collection that the address names stays chosen even if it is gone, and the server says so.
  const names = new Set([...collections.map(({ name }) => name), query.get("collection")]);
  const places = [["", say("everything")], ...[...names].filter(Boolean).map((n) => [n, n])];
  const form = h(
    "form.card.search-form",
    { id: "search-form", role: "search", onsubmit },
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
