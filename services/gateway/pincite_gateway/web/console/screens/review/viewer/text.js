// The document as text. It holds one unbroken stretch, which grows as either end comes near.

import { fill, h } from "../../../core/dom.js";
import { empty, failure, loading } from "../../../ui/states.js";
import { Passage } from "./passage.js";
import { scrollTo } from "./scrolling.js";
import { say } from "./words.js";

// In code points. Most contracts come whole.
const STRETCH = 20_000;
const NEAR_PX = 1500;

export class TextView {
  #desk;
  #passages = [];
  #spans = [];
  #wanted = null;
  #queue = Promise.resolve();
  #body = h("div");
  #edge = h("div");

  constructor(desk) {
    this.#desk = desk;
    this.element = h(
      "div.scroller",
      { tabindex: 0, role: "group", "aria-label": say("text"), onscroll: () => this.#grow() },
      h("div.flowing", { lang: desk.locale }, this.#body, this.#edge),
    );
    fill(this.#edge, desk.review.text_length ? loading() : empty("file", say("noText")));
    this.#spans = this.#doubtful();
    // A highlight that is asked for at once comes first, and the start may never be needed.
    queueMicrotask(() => this.#grow());
  }

  async reveal(evidence, related) {
    this.#wanted = evidence;
    const spans = (list, kind) =>
      list.filter(({ end }) => end).map(({ start, end }) => ({ start, end, kind }));
    this.#spans = [
      ...spans([evidence], "highlight"),
      ...spans(related, "related"),
      ...this.#doubtful(),
    ];
    await this.#inTurn(async () => {
      if (this.#wanted !== evidence) return;
      if (evidence.end && !this.#holds(evidence.start)) await this.#startAt(evidence.start);
      this.#passages.forEach((passage) => passage.light(this.#spans));
      const first = this.#body.querySelector("mark.highlight");
      if (first) scrollTo(this.element, first);
    });
    this.#grow();
  }

  selection() {
    const selected = getSelection();
    if (selected.isCollapsed) return null;
    const range = selected.getRangeAt(0);
    const offsetOf = (...point) =>
      this.#passages.map((one) => one.offsetOf(...point)).find((at) => at >= 0);
    const quote = range.toString();
    const start = offsetOf(range.startContainer, range.startOffset);
    // A triple click ends outside the paragraph that it selects.
    const end = offsetOf(range.endContainer, range.endOffset) ?? start + Array.from(quote).length;
    return end > start ? { start, end, quote } : null;
  }

  #doubtful() {
    return this.#desk.document.doubtful.map(({ start, end }) => ({ start, end, kind: "doubtful" }));
  }

  #holds(offset) {
    return this.#passages.some(({ start, end }) => start <= offset && offset < end);
  }

  /** Changes to the stretch happen one at a time. A failure shows at its end, with a retry. */
  #inTurn(change) {
    this.#queue = this.#queue.then(change).catch((error) => {
      if (!this.#desk.signal.aborted)
        fill(
          this.#edge,
          failure(error, () => this.#grow()),
        );
    });
    return this.#queue;
  }

  #grow() {
    this.#inTurn(async () => {
      const { scrollTop, scrollHeight, clientHeight } = this.element;
      const end = this.#passages.at(-1)?.end ?? 0;
      if (
        scrollHeight - scrollTop - clientHeight < NEAR_PX &&
        end < this.#desk.review.text_length
      ) {
        this.#append(await this.#fetch(end, STRETCH));
      }
      if (scrollTop < NEAR_PX && this.#passages[0]?.start > 0) await this.#prepend();
    });
  }

  async #fetch(start, size, limit) {
    const passage = new Passage(await this.#desk.text(start, size), limit);
    passage.light(this.#spans);
    return passage;
  }

  async #startAt(offset) {
    const passage = await this.#fetch(offset, STRETCH);
    this.#passages = [];
    fill(this.#body);
    this.#append(passage);
    if (passage.start > 0) await this.#prepend();
  }

  #append(passage) {
    this.#passages.push(passage);
    this.#body.append(passage.element);
    fill(this.#edge, passage.end < this.#desk.review.text_length && loading());
  }

  /** The API reads only forwards, so this reads from further back up to what is shown. */
  async #prepend() {
    const limit = this.#passages[0].start;
    const earlier = [];
    for (let at = Math.max(0, limit - STRETCH); at < limit; at = earlier.at(-1).end) {
      earlier.push(await this.#fetch(at, limit - at, limit));
    }
    const height = this.element.scrollHeight;
    this.#passages.unshift(...earlier);
    this.#body.prepend(...earlier.map((passage) => passage.element));
    this.element.scrollTop += this.element.scrollHeight - height;
  }
}
