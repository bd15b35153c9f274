// The console's screens.
//
// A screen is a folder here, with its own words and style sheet, and a line in SCREENS. The
// default export of its module is `show({ root, params, query, signal })`. At "#/name/a/b?c=d",
// `params` is ["a", "b"] and `query` is URLSearchParams. `root` shows a spinner until the screen
// fills it, and shows the error if `show` throws. `signal` aborts when the screen is left. A
// change of language calls `show` again, so state worth keeping belongs in `rememberQuery`.

import { wording } from "../core/wording.js";

const say = wording({
  inbox: ["Inbox", "收件箱"],
  jobs: ["Review", "审阅"],
  grid: ["Grid", "汇总表"],
  dates: ["Dates", "关键日期"],
  parties: ["Parties", "相对方"],
  compare: ["Compare", "比对"],
  search: ["Search", "检索"],
  collections: ["Collections", "文档集"],
  playbooks: ["Playbooks", "审查清单"],
  crawls: ["Collect", "采集"],
  operations: ["Operations", "运行状况"],
});

/** `under` names the tab of a screen that has none, and `role` the least role that sees a tab. */
function screen(name, folder, { under, role = "ROLE_SUBMIT" } = {}) {
  const load = () => import(`./${folder}/screen.js`);
  return { name, under, role, load, title: () => say(name) };
}

export const SCREENS = [
  screen("inbox", "inbox"),
  screen("jobs", "review", { under: "inbox" }),
  screen("grid", "grid", { role: "ROLE_REVIEW" }),
  screen("dates", "dates"),
  screen("parties", "parties"),
  screen("compare", "compare"),
  screen("search", "search", { role: "ROLE_REVIEW" }),
  screen("collections", "collections", { role: "ROLE_REVIEW" }),
  screen("playbooks", "playbooks", { role: "ROLE_REVIEW" }),
  screen("crawls", "crawls", { role: "ROLE_REVIEW" }),
  screen("operations", "operations"),
];
