// The left half of the review screen: the document as pages or as text, under a toolbar.

import { fill, h } from "../../../core/dom.js";
import { iconButton, segments } from "../../../ui/controls.js";
import { icon } from "../../../ui/icons.js";
import { toastError } from "../../../ui/toasts.js";
import { noiseList } from "./noise.js";
import { PageView } from "./pages.js";
import { TextView } from "./text.js";
import { say } from "./words.js";

const ZOOMS = [0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3];

export class Viewer {
  #desk;
  #pages;
  #text;
  #view;
  #shown = null;
  #zoom = ZOOMS.indexOf(1);
  #stage = h("div.viewer-stage");
  #noise = h("div.noise-list", { hidden: true });
  #zoomLabel = h("output.zoom", "100%");
  #noiseToggle;
  #pageTools;

  constructor(desk) {
    this.#desk = desk;
    this.#pages = desk.document.pages.length ? new PageView(desk) : null;
    const toolbar = this.#toolbar();
    this.element = h(
      "section.viewer",
      { "aria-label": say("document") },
      toolbar,
      this.#noise,
      this.#stage,
    );
    this.#use(this.#pages ? "pages" : "text");
  }

  reveal(evidence, related) {
    this.#shown = [evidence, related];
    // Only the list has a quote from noise that stands on no page.
    if (!evidence.end && !(this.#view === this.#pages && evidence.boxes.length)) {
      this.#showNoise(true);
      const rows = [...this.#noise.querySelectorAll("button")];
      rows.find((row) => row.textContent.includes(evidence.quote))?.focus();
    }
    this.#view.reveal(evidence, related).catch(toastError);
  }

  /** The words selected in the text view, as `{ start, end, quote }`, or null. */
  selection() {
    return this.#view === this.#text ? this.#text.selection() : null;
  }

  #use(name) {
    this.#view = name === "pages" ? this.#pages : (this.#text ??= new TextView(this.#desk));
    if (!this.#view.element.parentNode) this.#stage.append(this.#view.element);
    for (const child of this.#stage.children) child.inert = child !== this.#view.element;
    if (this.#pageTools) this.#pageTools.hidden = name !== "pages";
    if (this.#shown) this.reveal(...this.#shown);
  }

  #toolbar() {
    const { noise } = this.#desk.document;
    const views = ["pages", "text"].map((name) => [name, say(name)]);
    const turn = iconButton("retry", say("turn"), {
      class: "small",
      onclick: () => this.#pages.turn(),
    });
    this.#pageTools = this.#pages && h("div.row", this.#pages.counter, turn);
    this.#noiseToggle = h(
      "button.button.quiet.small",
      {
        "aria-pressed": false,
        title: say("noise"),
        disabled: !noise.length,
        onclick: () => this.#showNoise(this.#noise.hidden),
      },
      icon("eye"),
      h("span.noise-label", say("noise")),
      h("span.count", noise.length),
    );
    return h(
      "div.viewer-tools",
      this.#pages && segments(say("view"), views, "pages", (name) => this.#use(name)),
      this.#pageTools,
      iconButton("minus", say("zoomOut"), { class: "small", onclick: () => this.#zoomBy(-1) }),
      this.#zoomLabel,
      iconButton("plus", say("zoomIn"), { class: "small", onclick: () => this.#zoomBy(1) }),
      h("span.grow"),
      this.#noiseToggle,
    );
  }

  #showNoise(shown) {
    if (shown && !this.#noise.firstChild) fill(this.#noise, noiseList(this.#desk));
    this.#noise.hidden = !shown;
    this.#noiseToggle.ariaPressed = shown;
    this.element.classList.toggle("with-noise", shown);
  }

  #zoomBy(step) {
    const scroller = this.#view.element;
    const middle = (scroller.scrollTop + scroller.clientHeight / 2) / scroller.scrollHeight;
    this.#zoom = Math.max(0, Math.min(this.#zoom + step, ZOOMS.length - 1));
    this.#stage.style.setProperty("--zoom", ZOOMS[this.#zoom]);
    fill(this.#zoomLabel, `${Math.round(ZOOMS[this.#zoom] * 100)}%`);
    scroller.scrollTop = middle * scroller.scrollHeight - scroller.clientHeight / 2;
    scroller.scrollLeft = (scroller.scrollWidth - scroller.clientWidth) / 2;
    this.#pages?.sharpen();
  }
}
