// A list of key dates, each with its sum and its quotes.

import { get, may, path, post } from "../../core/api.js";
import { fill, h, loadStyles } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { language, locale } from "../../core/wording.js";
import { badge, field } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { empty, errorNotice, loading } from "../../ui/states.js";
import { action, toast } from "../../ui/toasts.js";
import { say } from "./words.js";

await loadStyles(import.meta.resolve("./dates.css"));

/**
 * @typedef {{ job_id: string, file_name: string, evidence?: object, text: string, place: string,
 *   correction: string }} DateQuote
 * @typedef {{ job_id: string, name: string, label: string, date: string }} DateEvent
 * @typedef {{ id: string, job_id: string, file_name: string, title: string, parties: string[],
 *   label: string, date: string, sum: string[], notes: string[], quotes: DateQuote[],
 *   estimate: boolean, doubtful: boolean, amended_by: string, event?: DateEvent }} KeyDate
 * @typedef {Record<string, string | boolean>} DateFilter
 */

const DAY_MS = 86_400_000;
const URGENT_DAYS = 14;

/** The reader's own day, moved by some days, as "2026-03-17". */
export function localDay(days = 0) {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days);
  return new Date(day).toISOString().slice(0, 10);
}

/** @param {DateFilter} filter */
export function queryOf(filter) {
  const named = Object.entries({ ...filter, today: localDay() });
  const nested = Object.fromEntries(named.map(([name, value]) => [`filter.${name}`, value]));
  return { ...nested, language: language() };
}

/**
 * @param {DateFilter} filter
 * @param {AbortSignal} signal
 */
export function dateList(filter, signal) {
  const element = h("div", loading());
  /** @type {KeyDate[]} */
  let dates = [];

  /** @returns {Promise<HTMLElement>} */
  async function load(page_token = "", atLeast = 0) {
    const page = await get("/v1/dates", { ...queryOf(filter), page_token }, signal);
    dates = [...(page_token ? dates : []), ...page.dates];
    const next = page.next_page_token;
    if (next && dates.length < atLeast) return load(next, atLeast);
    const rows = dates.map((each) => row(each, () => load("", dates.length)));
    const more = h("button.button", { onclick: action(() => load(next)) }, say("more"));
    const none = empty("clock", say("none"), (filter.since || filter.until) && say("noneText"));
    const list = rows.length ? h("ol.plain-list.key-dates", rows) : none;
    return fill(element, list, next ? h("div.card-body", more) : null);
  }
  load().catch((error) => signal.aborted || fill(element, errorNotice(error)));
  return element;
}

/**
 * @param {KeyDate} due
 * @param {() => Promise<unknown>} reload
 */
function row(due, reload) {
  const { event } = due;
  const give =
    event &&
    may("ROLE_REVIEW") &&
    h(
      "button.button.small",
      { class: due.date && "quiet", onclick: () => askDay(due, event, reload) },
      say(due.date ? "change" : "give"),
    );
  const contract = [due.title, ...due.parties].filter(Boolean).join(" · ");
  return h(
    "li.key-date",
    when(due.date),
    h(
      "div.key-date-body",
      h(
        "div.row",
        h("h3", due.label),
        due.estimate && badge(say("estimate"), "warn"),
        due.doubtful && badge(say("doubtful"), "warn"),
        due.amended_by ? badge(say("amended", { file: due.amended_by }), "info") : null,
      ),
      h(
        "p",
        h("a", { href: reviewLink(due.job_id) }, h("bdi", due.file_name)),
        " ",
        h("bdi.muted", contract),
      ),
      event && !due.date && h("p", h("strong", say("waitsOn", { event: event.label }))),
      due.sum.map((step) => h("p.key-date-sum", step)),
      due.notes.map((note) => h("p.hint", note)),
      due.quotes.map((each) => quote(each, due)),
    ),
    give,
  );
}

/** @param {string} day */
function when(day) {
  if (!day) return h("div.key-date-day.muted", say("unknown"));
  const days = Math.round((Date.parse(day) - Date.parse(localDay())) / DAY_MS);
  const distance = days ? say(days > 0 ? "ahead" : "ago", { count: Math.abs(days) }) : say("today");
  const tone = days >= 0 && days <= URGENT_DAYS ? "bad" : undefined;
  return h("div.key-date-day", h("time", { datetime: day }, shownDay(day)), badge(distance, tone));
}

/** @param {string} day */
function shownDay(day) {
  return new Date(day).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
}

/**
 * @param {DateQuote} cited
 * @param {KeyDate} due
 */
function quote({ job_id, file_name, evidence, text, place, correction }, due) {
  const source = [job_id !== due.job_id && file_name, place].filter(Boolean).join(" · ");
  const link = h("a", { href: reviewLink(job_id, evidence) }, source || say("open"));
  return [
    text ? h("blockquote", h("bdi", text), " ", link) : null,
    correction ? h("p.hint", correction) : null,
  ];
}

/**
 * @param {KeyDate} due
 * @param {DateEvent} event
 * @param {() => Promise<unknown>} reload
 */
function askDay(due, event, reload) {
  /** @param {{ date: string }} values */
  async function onSubmit({ date }) {
    /** @type {{ dates: KeyDate[] }} */
    const { dates } = await post(path`/v1/jobs/${event.job_id}/events`, {
      event: event.name,
      date,
    });
    const day = dates.find(({ id }) => id === due.id)?.date;
    if (day) toast(say("saved", { label: due.label, day: shownDay(day) }));
    await reload();
  }
  const limits = { min: "1900-01-01", max: "2399-12-31" };
  const input = h("input", {
    type: "date",
    name: "date",
    required: true,
    value: event.date,
    ...limits,
  });
  const body = field(say("eventDay", { event: event.label }), input, say("eventHint"));
  return dialog({ title: due.label, body, submit: say("save"), onSubmit });
}
