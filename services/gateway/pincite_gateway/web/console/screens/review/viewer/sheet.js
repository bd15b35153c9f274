// One page. It is an empty frame of the right shape until it comes near the view.

import { cause } from "../../../ui/causes.js";
import { request } from "../../../core/api.js";
import { fill, h } from "../../../core/dom.js";
import { badge } from "../../../ui/controls.js";
import { empty, failure, loading } from "../../../ui/states.js";
import { action } from "../../../ui/toasts.js";
import { say } from "./words.js";

// Pictures come in steps of width, so that a small change of size needs no new one.
const WIDTH_STEP_PX = 200;
const WIDEST_PX = 3000;
// Thin strokes need more pixels than an ordinary screen has.
const LEAST_DENSITY = 1.5;
// An unread page may not know its size.
const A4_SHAPE = 210 / 297;
const SOURCE_TONES = { PAGE_SOURCE_DEGRADED_OCR: "warn", PAGE_SOURCE_UNREAD: "bad" };

/** A rectangle over a page, at a `Box`. */
export function overlay({ x0, y0, x1, y1 }, classes, title) {
  const sides = Object.entries({ left: x0, top: y0, width: x1 - x0, height: y1 - y0 });
  const style = Object.fromEntries(sides.map(([side, share]) => [side, `${share * 100}%`]));
  return h("div.box", { class: classes, style, title });
}

export class Sheet {
  #desk;
  #info;
  #onUnlocked;
  #picture = h("div.picture");
  #fetching = null;
  #turn = 0;
  #width = 0;
  #address = "";

  constructor(desk, info, onUnlocked) {
    this.#desk = desk;
    this.#info = info;
    this.#onUnlocked = onUnlocked;
    this.face = h("div.face", this.#picture);
    const style = { "--shape": info.width / info.height || A4_SHAPE };
    this.element = h("div.sheet", { style, "data-page": info.number }, this.face, this.#source());
    this.turnBy(info.turn);
  }

  /** In degrees clockwise. */
  turnBy(degrees) {
    this.#turn = (this.#turn + degrees) % 360;
    this.element.style.setProperty("--turn", `${this.#turn}deg`);
    this.element.classList.toggle("sideways", this.#turn % 180);
  }

  /** `marks()` gives the overlays that belong to the page whatever is highlighted. */
  async load(marks) {
    const pixels = this.face.offsetWidth * Math.max(devicePixelRatio, LEAST_DENSITY);
    const width = Math.min(Math.ceil(pixels / WIDTH_STEP_PX) * WIDTH_STEP_PX, WIDEST_PX);
    if (width <= this.#width) return;
    this.#fetching?.abort();
    this.#fetching = new AbortController();
    const signal = AbortSignal.any([this.#fetching.signal, this.#desk.signal]);
    this.#width = width;
    if (!this.#address) fill(this.#picture, loading(say("page", this.#info)));
    try {
      const blob = await this.#fetch(width, this.#desk.password, signal);
      URL.revokeObjectURL(this.#address);
      this.#address = URL.createObjectURL(blob);
      const image = h("img", { src: this.#address, alt: say("page", this.#info) });
      fill(this.#picture, image, marks());
    } catch (error) {
      if (signal.aborted) return;
      this.#width = 0;
      const locked = error.reason === "PASSWORD_REQUIRED";
      fill(this.#picture, locked ? this.#lock() : failure(error, () => this.load(marks)));
    }
  }

  unload() {
    if (!this.#fetching) return;
    this.#fetching.abort();
    URL.revokeObjectURL(this.#address);
    [this.#fetching, this.#width, this.#address] = [null, 0, ""];
    fill(this.#picture);
  }

  async #fetch(width, password, signal) {
    const address = `${this.#desk.path}/pages/${this.#info.number}`;
    return (await request("POST", address, { body: { width, password }, signal })).blob();
  }

  #lock() {
    const onclick = action(async () => {
      await this.#desk.unlocking((password) => this.#fetch(WIDTH_STEP_PX, password));
      this.#onUnlocked();
    });
    const button = h("button.button.primary", { onclick }, say("unlock"));
    return empty("lock", say("locked"), say("lockedText"), button);
  }

  #source() {
    const { source, unread_reason } = this.#info;
    if (!say.has(source)) return null;
    const label = [say(source), cause(unread_reason)].filter(Boolean).join(" · ");
    return h("div.page-source", badge(label, SOURCE_TONES[source]));
  }
}
