// What is due, across contracts.

import { download, get, may, withQuery } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { rememberQuery } from "../../core/router.js";
import { pageHead, segments, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { allCollections } from "../collections/all.js";
import { dateList, localDay, queryOf } from "./list.js";
import { say } from "./words.js";

const NEAR_DAYS = 90;
const KINDS = [
  "renewal_notice",
  "expiry",
  "payment",
  "warranty_end",
  "probation_end",
  "guarantee_end",
];

/** @type {Record<string, () => import("./list.js").DateFilter>} */
const VIEWS = {
  soon: () => ({ since: localDay(), until: localDay(NEAR_DAYS) }),
  coming: () => ({ since: localDay() }),
  past: () => ({ since: localDay(-NEAR_DAYS), until: localDay(-1) }),
  waiting: () => ({ waiting: true }),
  all: () => ({}),
};

/** @param {{ root: HTMLElement, query: URLSearchParams, signal: AbortSignal }} screen */
export default async function show({ root, query, signal }) {
  const state = {
    view: Object.keys(VIEWS).find((name) => name === query.get("view")) ?? "soon",
    kinds: KINDS.find((name) => name === query.get("kinds")) ?? "",
    collection: query.get("collection") ?? "",
  };
  /** @type {{ name: string }[]} A server with no search index lists none. */
  const collections = may("ROLE_REVIEW") ? await allCollections(signal).catch(() => []) : [];
  const names = new Set([...collections.map(({ name }) => name), state.collection].filter(Boolean));
  const [views, list, waits] = [h("div"), h("div"), h("div")];
  const chosen = () => ({ kinds: state.kinds, collection: state.collection });
  const filter = () => ({ ...VIEWS[state.view](), ...chosen() });
  const onclick = action(() => download(withQuery("/v1/dates/calendar", queryOf(filter()))));
  const exporting = h("button.button", { onclick }, icon("download"), say("export"));

  /** @param {Partial<typeof state>} changes */
  function change(changes) {
    rememberQuery(Object.assign(state, changes));
    exporting.disabled = state.view === "waiting";
    fill(list, dateList(filter(), signal));
    tellOfWaiting().catch(() => fill(waits));
  }

  function drawViews() {
    const options = Object.keys(VIEWS).map((name) => [name, say(name)]);
    const choose = (/** @type {string} */ view) => change({ view });
    fill(views, segments(say("when"), options, state.view, choose));
  }

  async function tellOfWaiting() {
    const asked = { ...queryOf({ ...chosen(), waiting: true }), page_size: 1 };
    const isShown = () => ["waiting", "all"].includes(state.view);
    const found = isShown() ? [] : (await get("/v1/dates", asked, signal)).dates;
    function showThem() {
      change({ view: "waiting" });
      drawViews();
    }
    const button = h("button.link", { onclick: showThem }, say("showThem"));
    fill(waits, found.length > 0 && !isShown() && notice("info", say("someWait"), " ", button));
  }

  /**
   * @param {"kinds" | "collection"} name
   * @param {string} label
   * @param {string[][]} options
   */
  function choice(name, label, options) {
    const onchange = () => change({ [name]: control.value });
    const control = select({ "aria-label": label, value: state[name], onchange }, options);
    return control;
  }

  const kinds = [["", say("everyKind")], ...KINDS.map((kind) => [kind, say(kind)])];
  const folders = [["", say("everyCollection")], ...[...names].map((name) => [name, name])];
  const filters = h(
    "div.row.date-filters",
    choice("kinds", say("kind"), kinds),
    (names.size > 1 || state.collection !== "") && choice("collection", say("collection"), folders),
  );
  const card = h("section.card", h("div.card-head", views, filters), list);
  fill(root, h("div.page", pageHead(say("title"), say("subtitle"), exporting), waits, card));
  drawViews();
  change({});
}
