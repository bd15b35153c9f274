// The pages of a PDF, OFD or scan. Only those near the view have pictures, however many there are.

import { h } from "../../../core/dom.js";
import { scrollTo } from "./scrolling.js";
import { overlay, Sheet } from "./sheet.js";
import { say } from "./words.js";

const NEAR = "100% 0px";
// Pages that only fly past under a dragged scroll bar are not fetched.
const SETTLE_MS = 80;

export class PageView {
  #desk;
  #sheets;
  /** The first page's number. A file's later document does not start at 1. */
  #first;
  #near = new Set();
  #highlights = [];
  #wanted = null;
  #settling;
  #input;

  constructor(desk) {
    this.#desk = desk;
    this.#sheets = desk.document.pages.map((info) => new Sheet(desk, info, () => this.sharpen()));
    this.#first = desk.document.pages[0].number;
    this.element = h(
      "div.scroller.pages",
      { tabindex: 0, role: "group", "aria-label": say("pages"), onscroll: () => this.#count() },
      this.#sheets.map((sheet) => sheet.element),
    );
    this.counter = this.#counter();
    const observer = new IntersectionObserver((entries) => this.#passing(entries), {
      root: this.element,
      rootMargin: NEAR,
    });
    this.#sheets.forEach((sheet) => observer.observe(sheet.element));
    // A document that starts lower down its page opens there, not on the one above it.
    const { portion } = desk.document;
    if (portion?.number > 1 && portion.windows.length) {
      this.reveal({ start: 0, end: 1, boxes: [] }, []).catch(() => {});
    }
    desk.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#near.forEach((sheet) => sheet.unload());
    });
  }

  async reveal(evidence, related) {
    this.#wanted = evidence;
    const boxes = evidence.boxes.length ? evidence.boxes : await this.#boxesAt(evidence);
    if (this.#wanted !== evidence) return;
    this.#highlights.forEach((highlight) => highlight.remove());
    const others = related.filter((other) => other !== evidence).flatMap((other) => other.boxes);
    const lit = this.#light(boxes, "highlight");
    this.#highlights = [...lit, ...this.#light(others, "related")];
    if (lit.length) scrollTo(this.element, lit[0]);
  }

  /** Fetches the pictures near the view, the nearest first, where they are missing or too small. */
  sharpen() {
    const distance = (sheet) => Math.abs(sheet.element.dataset.page - this.#current());
    for (const sheet of [...this.#near].sort((one, other) => distance(one) - distance(other))) {
      sheet.load(() => this.#marks(Number(sheet.element.dataset.page)));
    }
  }

  turn() {
    const page = this.#current();
    this.#sheets[page - this.#first].turnBy(90);
    this.#goTo(page);
    this.sharpen();
  }

  #passing(entries) {
    const opening = !this.#near.size;
    for (const { target, isIntersecting } of entries) {
      const sheet = this.#sheets[target.dataset.page - this.#first];
      if (isIntersecting) this.#near.add(sheet);
      else if (this.#near.delete(sheet)) sheet.unload();
    }
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.sharpen(), opening ? 0 : SETTLE_MS);
  }

  /** A clause or a link may have only offsets. The block or cell at its start says where that is. */
  async #boxesAt({ start, end }) {
    if (!end) return [];
    const { blocks, tables } = await this.#desk.text(start, 1);
    const places = [...tables.flatMap((table) => table.cells), ...blocks];
    return places.find((place) => place.end > start && place.boxes.length)?.boxes ?? [];
  }

  #light(boxes, kind) {
    return boxes.flatMap(
      (box) => this.#sheets[box.page - this.#first]?.face.appendChild(overlay(box, kind)) ?? [],
    );
  }

  #marks(page) {
    const on = ({ boxes }) => boxes.filter((box) => box.page === page);
    const { noise, doubtful } = this.#desk.document;
    return [
      noise.map((line) => on(line).map((box) => overlay(box, "noise", say(line.kind)))),
      doubtful.flatMap(on).map((box) => overlay(box, "doubtful")),
    ];
  }

  #counter() {
    const last = this.#first + this.#sheets.length - 1;
    this.#input = h("input", {
      value: this.#first,
      inputmode: "numeric",
      "aria-label": say("pageNumber"),
      onfocus: ({ target }) => target.select(),
      onchange: ({ target }) => {
        // A Chinese keyboard may type full-width digits.
        const typed = parseInt(target.value.normalize("NFKC")) || this.#current();
        target.value = Math.max(this.#first, Math.min(typed, last));
        this.#goTo(target.value);
      },
    });
    return h("span.page-counter", this.#input, `/ ${last}`);
  }

  #goTo(page) {
    this.#sheets[page - this.#first].element.scrollIntoView({ block: "start", inline: "center" });
  }

  #count() {
    this.#input.value = this.#current();
  }

  /** The number of the page that crosses the view a third of the way down. */
  #current() {
    const line = this.element.scrollTop + this.element.clientHeight / 3;
    const index = this.#sheets.findLastIndex((sheet) => sheet.element.offsetTop <= line);
    return this.#first + Math.max(0, index);
  }
}
