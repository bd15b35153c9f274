// One revision of one document under review. The viewer and the panels meet here.

import { get, may, path, post } from "../../core/api.js";
import { askPassword } from "../../jobs/actions.js";

/** Abridged, a long document's thousands of rows and passages do not hold up its opening. */
export function fetchReview(jobId, signal, abridged = true) {
  return get(path`/v1/jobs/${jobId}/review`, { abridged }, signal);
}

// How many of each an abridged review keeps, as `GetReviewRequest.abridged` says.
const KEPT = { records: 100, provisions: 20, evidence: 20 };

/** Fires "change" after a decision, and "revised" with the review of another revision. */
export class Desk extends EventTarget {
  viewer;
  /** A locked file's password, for its pages. It goes when the screen does. */
  password = "";
  #choices;
  #abridged = true;

  constructor(job, review, signal) {
    super();
    this.job = job;
    this.review = review;
    this.signal = signal;
    this.path = path`/v1/jobs/${job.id}`;
    // The answer to a decision leaves out all of this but `doubtful`.
    this.document = review.analysis.document;
  }

  get analysis() {
    return this.review.analysis;
  }

  /** The `lang` of the document's own words. */
  get locale() {
    return this.document.language === "zh" ? "zh-CN" : "en";
  }

  get mayDecide() {
    return may("ROLE_REVIEW") && this.review.revision > 0;
  }

  /** Scrolls to `evidence` and highlights it, and `related` more faintly. */
  reveal(evidence, related = []) {
    this.viewer.reveal(evidence, related);
  }

  text(start, size) {
    return get(`${this.path}/text`, { start, size, revision: this.review.revision }, this.signal);
  }

  async choices() {
    return (this.#choices ??= await get(`${this.path}/review/choices`, {}, this.signal));
  }

  /** The fact, risk or provision with this id, as it now is. */
  item(id) {
    const { fields, records, withdrawn, provisions } = this.analysis;
    const findings = [...this.analysis.findings, ...withdrawn];
    const unmatched = Object.values(this.review.unmatched ?? {}).flat();
    const inRecords = records.flatMap((record) => record.fields);
    const terms = this.analysis.terminology?.links ?? [];
    return [fields, this.analysis.deal_terms, inRecords, findings, provisions, terms, unmatched]
      .flat()
      .find((item) => item.id === id);
  }

  decide({ id, etag }, action, more = {}) {
    return this.#send("decisions", { item_id: id, etag, action, ...more });
  }

  /** `action` is the end of an `EditAction`'s name, such as "DROP". */
  decideEdit({ id, etag }, action, more) {
    return this.#send("edits", { item_id: id, etag, action: `EDIT_ACTION_${action}`, ...more });
  }

  supply(fact) {
    return this.#send("facts", fact);
  }

  async reload() {
    const review = await fetchReview(this.job.id, this.signal, this.#abridged);
    // A draft becomes the first revision with its text unchanged.
    if (!this.review.revision && review.revision === 1) this.review.revision = 1;
    this.#take(review);
  }

  /** Shows what colleagues and other documents have changed since.
   * Asking is cheap, and is not audited as a view. */
  async catchUp() {
    const version = await get(`${this.path}/review/version`, {}, this.signal);
    const { revision, decision_count, links_version } = version;
    const isBehind =
      decision_count > this.review.decision_count || links_version !== this.review.links_version;
    if (isBehind && revision === this.review.revision) await this.reload();
  }

  /** Whether OCR read the words of a quote or a selection, as the server will judge it. */
  isReadByOcr({ start, end, boxes }) {
    const { pages, doubtful } = this.document;
    const isScan = (page) => /_OCR$/.test(page?.source);
    const onScan = boxes ? boxes.some(({ page }) => isScan(pages[page - 1])) : pages.some(isScan);
    return onScan || doubtful.some((one) => one.start < end && start < one.end);
  }

  /** Whether a list of "records", "provisions" or "evidence" may go on beyond what was sent. */
  mayHaveMore(name, list) {
    return this.review.abridged && list.length >= KEPT[name];
  }

  showAll() {
    this.#abridged = false;
    return this.reload();
  }

  /** Runs `use(password)`, and asks for the password first if the file turns out to need one. */
  async unlocking(use) {
    try {
      await use(this.password);
    } catch (error) {
      if (error.reason !== "PASSWORD_REQUIRED") throw error;
      await askPassword(this.job, async (password) => {
        await use(password);
        this.password = password;
      });
    }
  }

  async #send(kind, body) {
    try {
      const review = await post(`${this.path}/review/${kind}`, {
        ...body,
        abridged: this.#abridged,
      });
      if (review.revision === this.review.revision) this.#take(review);
      else await this.reload();
    } catch (error) {
      if (error.reason === "CONFLICT") await this.reload();
      throw error;
    }
  }

  #take(review) {
    if (review.revision === this.review.revision) {
      // A slow answer must not take back a later one.
      if (review.decision_count < this.review.decision_count) return;
      this.review = review;
      this.dispatchEvent(new Event("change"));
    } else {
      this.dispatchEvent(new CustomEvent("revised", { detail: review }));
    }
  }
}
