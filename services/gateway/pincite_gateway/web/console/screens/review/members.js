// Links between the documents of one file.

import { get, path, withQuery } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { wording } from "../../core/wording.js";
import { notice } from "../../ui/states.js";

/** @typedef {{ id: string, file_name: string, parent_id: string, member_count: number }} Job */

const MOST_LINKS = 5;

const say = wording({
  cameIn: ["This document came in", "本文档来自"],
  holds: [
    "The file holds {count} more document, with a review of its own:|The file holds {count} more documents, each with a review of its own:",
    "文件中另有 {count} 份文档，各自单独审查：",
  ],
  all: ["List all of its documents", "查看其中全部文档"],
});

/**
 * A notice of the file that a job came in and of the documents in its own, or null for neither.
 * @param {Job} job
 * @param {AbortSignal} signal
 */
export function membersNotice(job, signal) {
  if (!job.parent_id && !job.member_count) return null;
  const lines = h("div");
  const parts = [
    job.parent_id && parentLine(job, signal),
    job.member_count && ownLine(job, signal),
  ];
  // The review can be read without them.
  Promise.all(parts).then(
    (found) => fill(lines, found.filter(Boolean)),
    () => {},
  );
  return notice("info", lines);
}

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 */
async function parentLine(job, signal) {
  const parent = await get(path`/v1/jobs/${job.parent_id}`, {}, signal);
  const link = h("a", { href: reviewLink(parent.id) }, parent.file_name);
  return h("p", say("cameIn"), " ", link, " · ", listLink(parent));
}

/**
 * @param {Job} job
 * @param {AbortSignal} signal
 */
async function ownLine(job, signal) {
  const query = { parent_id: job.id, page_size: MOST_LINKS };
  const { jobs, next_page_token: hasMore } = await get("/v1/jobs", query, signal);
  if (!jobs.length) return null;
  const links = jobs.toReversed().map((/** @type {Job} */ member) => {
    const name = member.file_name.replace(`${job.file_name}/`, "");
    return [h("a", { href: reviewLink(member.id) }, name), " · "];
  });
  const count = hasMore ? job.member_count : jobs.length;
  return h("p", say("holds", { count }), " ", !hasMore && links, listLink(job));
}

/** @param {Job} job */
function listLink(job) {
  return h("a", { href: withQuery("#/inbox", { parent_id: job.id }) }, say("all"));
}
