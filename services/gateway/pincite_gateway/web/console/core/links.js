// Addresses of screens.

import { path, withQuery } from "./api.js";

// A ten-thousandth of a page is finer than a screen's pixel.
const BOX_DECIMALS = 4;
// Keeps a link short. Only the start of a longer quote is lit.
const MOST_BOXES = 60;

export const lastInbox = { filter: {} };

/** The review screen of a job, scrolled to an `Evidence` and highlighting it if one is given. */
export function reviewLink(jobId, evidence) {
  const boxes = evidence?.boxes
    ?.slice(0, MOST_BOXES)
    .map(({ page, x0, y0, x1, y1 }) =>
      [page, x0, y0, x1, y1].map((number) => Number(number.toFixed(BOX_DECIMALS))).join("_"),
    );
  const query = { start: evidence?.start, end: evidence?.end, box: boxes };
  return withQuery(path`#/jobs/${jobId}`, query);
}

/** The evidence that `reviewLink` put into a query, or null. */
export function linkedEvidence(query) {
  const boxes = query.getAll("box").map((box) => {
    const [page, x0, y0, x1, y1] = box.split("_").map(Number);
    return { page, x0, y0, x1, y1 };
  });
  const [start, end] = ["start", "end"].map((name) => Number(query.get(name)));
  return end || boxes.length ? { start, end, boxes } : null;
}

/** Two versions, the earlier first, or several quotes. */
export function compareLink(jobIds) {
  return withQuery("#/compare", { job: jobIds });
}

/** The inbox as it was last filtered. */
export function inboxAddress() {
  return withQuery("#/inbox", lastInbox.filter);
}

export function traceLink(jobId) {
  return path`#/operations/${jobId}`;
}
