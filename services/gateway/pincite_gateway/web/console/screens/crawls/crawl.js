// One crawl: where it stands, why it ended, and what became of each document.

import { cause } from "../../ui/causes.js";
import { download, get, may, path, post, remove, withQuery } from "../../core/api.js";
import { fill, h, refill } from "../../core/dom.js";
import { dateTime, duration, number, size } from "../../core/format.js";
import { poll } from "../../core/polling.js";
import { pageHead } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { icon } from "../../ui/icons.js";
import { errorNotice, notice } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";
import { documentsCard } from "./documents.js";
import { resumeDialog } from "./forms.js";
import { POLL_SECONDS, stateBadge, whenChanged } from "./parts.js";
import { say, sayEnding, sayReason } from "./words.js";

const ENDED_POLL_SECONDS = 30;
const ENDING_TONES = { complete: "good", leads: "good", start: "bad", fault: "bad" };

export async function showCrawl(root, id, query, signal) {
  const address = path`/v1/crawls/${id}`;
  const [top, problem] = [h("div.stack"), h("div")];
  const documents = documentsCard(address, query.get("outcome") ?? "", signal);
  const draw = whenChanged((crawl) =>
    refill(
      top,
      head(crawl, address, () => hurry()),
      ending(crawl.summary),
      figures(crawl.summary),
    ),
  );
  async function refresh() {
    const crawl = await get(address, {}, signal);
    await documents.refresh();
    draw(crawl);
    fill(problem);
    return crawl.end_time ? ENDED_POLL_SECONDS : POLL_SECONDS;
  }
  await refresh();
  const complain = (error) => void fill(problem, errorNotice(error));
  const hurry = poll(() => refresh().catch(complain), POLL_SECONDS, signal, { now: false });
  const back = h("a.crawl-back", { href: "#/crawls" }, icon("back"), say("allCrawls"));
  fill(root, h("div.page.crawl", h("div.stack", back, problem, top, documents.element)));
}

function head(crawl, address, changed) {
  function button(name, iconName, work) {
    const onclick = action(() => work().then(changed));
    return h("button.button", { onclick, "data-focus": name }, icon(iconName), say(name));
  }
  async function onSubmit() {
    await remove(address);
    location.hash = "#/crawls";
  }
  const deletion = { title: say("remove"), submit: say("remove"), danger: true, onSubmit };
  const collection = withQuery("#/inbox", { collection: crawl.collection });
  const facts = h(
    "span.row",
    stateBadge(crawl),
    h("a", { href: collection }, crawl.collection),
    h("span", dateTime(crawl.create_time)),
    crawl.imported && h("span", say("imported")),
  );
  return pageHead(
    crawl.url,
    facts,
    button("log", "download", () => download(`${address}/log`)),
    !crawl.end_time && button("cancel", "close", () => post(`${address}/cancel`)),
    Boolean(crawl.end_time) &&
      !crawl.imported &&
      button("resume", "retry", () => resumeDialog(crawl)),
    may("ROLE_ADMIN") &&
      button("remove", "trash", () => dialog({ ...deletion, body: h("p", say("removeText")) })),
  );
}

function ending({ ended_by, message }) {
  const text = sayEnding.has(ended_by) ? sayEnding(ended_by) : cause(message);
  return text ? notice(ENDING_TONES[ended_by] ?? "warn", text) : null;
}

function figures(summary) {
  const shown = {
    pages: number(summary.pages),
    saved: number(summary.documents_saved),
    waiting: summary.documents_waiting > 0 && number(summary.documents_waiting),
    skipped: number(summary.documents_skipped),
    failed: number(summary.documents_failed),
    gated: number(summary.gates),
    received: size(summary.bytes),
    time: duration(summary.seconds),
  };
  const cells = Object.entries(shown).map(
    ([name, value]) => value && h("div", h("dt.muted", say(name)), h("dd", value)),
  );
  const unread = Object.entries(summary.pages_unread)
    .sort()
    .map(([reason, count]) => h("span.badge", `${sayReason(reason)} ${number(count)}`));
  return h(
    "div.card",
    h(
      "div.card-body.stack",
      h("dl.crawl-figures", cells),
      unread.length > 0 && h("div.row.crawl-unread", h("span.muted", say("unread")), unread),
    ),
  );
}
