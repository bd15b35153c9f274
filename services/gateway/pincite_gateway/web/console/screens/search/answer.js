// The model's answer over a collection, claim by claim as each is checked.

import { lines, request } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { reviewLink } from "../../core/links.js";
import { errorNotice, loading, notice } from "../../ui/states.js";
import { say } from "./words.js";

export function answerCard({ query: question = "", ...parameters }, signal) {
  const claims = h("div.stack", { "aria-live": "polite" });
  const ending = h("div", loading(say("thinking")));
  async function ask() {
    const response = await request("POST", "/v1/ask", {
      query: parameters,
      body: { question },
      signal,
    });
    let answered = false;
    for await (const answer of lines(response)) {
      answered ||= !answer.claim.rejection;
      claims.append(claimOf(answer));
    }
    fill(ending, !answered && notice("info", say("noAnswer")));
  }
  ask().catch((error) => signal.aborted || fill(ending, errorNotice(error)));
  return h(
    "section.card",
    h("div.card-head", h("h2", say("answer"))),
    h("div.card-body.stack", claims, ending),
  );
}

function claimOf({ claim, job_id, file_name }) {
  if (claim.rejection) {
    return notice(
      "bad",
      h("strong", say("unverified")),
      h("p", claim.text),
      h("p.hint", claim.rejection),
    );
  }
  const quotes = claim.evidence.map((evidence) =>
    h(
      "blockquote",
      evidence.quote,
      " ",
      h("a", { href: reviewLink(job_id, evidence) }, h("bdi", file_name)),
    ),
  );
  return h("div.search-claim", h("p", claim.text), quotes);
}
