import { listed, path } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { dateTime, number, shortTime } from "../../core/format.js";
import { poll } from "../../core/polling.js";
import { pageHead } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { empty, errorNotice } from "../../ui/states.js";
import { startDialog } from "./forms.js";
import { moreButton, POLL_SECONDS, stateBadge, whenChanged } from "./parts.js";
import { say } from "./words.js";

const COUNTS = {
  pages: "pages",
  saved: "documents_saved",
  gated: "gates",
  failed: "documents_failed",
};

export async function showList(root, signal) {
  const [problem, card] = [h("div"), h("div.card")];
  let pages = 1;
  const draw = whenChanged(({ items, more }) =>
    refill(
      card,
      items.length ? table(items) : empty("globe", say("noCrawls"), say("noCrawlsText")),
      more && moreButton(() => refresh(++pages)),
    ),
  );
  async function refresh() {
    draw(await listed("/v1/crawls", "crawls", {}, pages, signal));
    fill(problem);
  }
  await refresh();
  const start = h("button.button.primary", { onclick: startDialog }, icon("plus"), say("start"));
  fill(
    root,
    h("div.page", pageHead(say("title"), say("about"), start), h("div.stack", problem, card)),
  );
  const complain = (error) => void fill(problem, errorNotice(error));
  poll(() => refresh().catch(complain), POLL_SECONDS, signal, { now: false });
}

function table(crawls) {
  const heads = [
    ["site", "state", "collection"].map((name) => h("th", say(name))),
    Object.keys(COUNTS).map((name) => h("th.number", say(name))),
    h("th", say("created")),
  ];
  return h(
    "div.scroll-x",
    h("table.table", h("thead", h("tr", heads)), h("tbody", crawls.map(row))),
  );
}

function row(crawl) {
  const link = { href: path`#/crawls/${crawl.id}`, "data-focus": crawl.id };
  return h(
    "tr",
    h("td.crawl-address", h("a", link, crawl.url)),
    h("td", stateBadge(crawl)),
    h("td", crawl.collection),
    Object.values(COUNTS).map((name) => h("td.number", number(crawl.summary[name]))),
    h("td.muted", { title: dateTime(crawl.create_time) }, shortTime(crawl.create_time)),
  );
}
