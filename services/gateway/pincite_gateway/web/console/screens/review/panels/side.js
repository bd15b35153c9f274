// The right half of the review screen: its tabs, and which item is open.

import { historyPanel } from "../../../audit/history.js";
import { may } from "../../../core/api.js";
import { h, refill } from "../../../core/dom.js";
import { clinicalTabs } from "../clinical.js";
import { askTab } from "./ask.js";
import { dealTermsTab } from "./deal-terms.js";
import { factsTab } from "./facts.js";
import { linksTab } from "./links.js";
import { outlineTab } from "./outline.js";
import { positionsTab } from "./positions.js";
import { provisionsTab } from "./provisions.js";
import { risksTab } from "./risks.js";
import { say } from "./words.js";

export class Side {
  /** The key of the one item that shows its quotes and actions. */
  openItem = null;
  #memory = new Map();
  #name;
  #tabList = h("div.tabs", { role: "tablist", onkeydown: (event) => this.#onTabKey(event) });
  #panel = h("div.panel", { role: "tabpanel" });

  constructor(desk) {
    this.desk = desk;
    this.element = h("section.side", { "aria-label": say("findings") }, this.#tabList, this.#panel);
    const tabs = this.#tabs();
    this.#name = (tabs.find((tab) => tab.leads || tab.count || tab.doubts) ?? tabs[0]).name;
    desk.addEventListener("change", () => this.draw());
    this.draw();
  }

  /** What a panel keeps from one drawing to the next. */
  remembered(key, make = () => ({})) {
    if (!this.#memory.has(key)) this.#memory.set(key, make());
    return this.#memory.get(key);
  }

  draw() {
    const tabs = this.#tabs();
    const shown = tabs.find(({ name }) => name === this.#name) ?? tabs[0];
    const hadFocus = this.#panel.contains(document.activeElement);
    this.#panel.ariaLabel = shown.label;
    refill(
      this.#tabList,
      tabs.map((tab) => this.#tabButton(tab, tab === shown)),
    );
    // The open item stays under the pointer, whatever folds or goes above it.
    const top = this.#openElement()?.getBoundingClientRect().top;
    refill(this.#panel, shown.draw());
    const open = this.#openElement();
    if (open && top) this.#panel.scrollTop += open.getBoundingClientRect().top - top;
    if (hadFocus && !this.#panel.contains(document.activeElement)) this.focusOpenItem();
  }

  open(key) {
    this.openItem = key;
    this.draw();
    this.#openElement().scrollIntoView({ block: "nearest" });
    this.focusOpenItem();
  }

  focusOpenItem() {
    this.#openElement()?.querySelector(".item-title").focus({ preventScroll: true });
  }

  /** Opens the next item, or with -1 the one before. */
  step(by) {
    const titles = [...this.#panel.querySelectorAll(".item-title, .clause")];
    const visible = titles.filter((title) => title.checkVisibility());
    const at = visible.findIndex((title) => title.matches("[aria-expanded=true], [aria-current]"));
    const next = visible[at < 0 ? 0 : at + by];
    next?.focus();
    next?.click();
  }

  nextQuote() {
    const all = [...(this.#openElement()?.querySelectorAll(".quote") ?? [])];
    const at = Math.max(
      all.findIndex((one) => one.ariaCurrent),
      0,
    );
    all[(at + 1) % all.length]?.click();
  }

  /** Presses the open item's button for a key. */
  press(key) {
    this.#openElement()?.querySelector(`[aria-keyshortcuts="${key}"]`)?.click();
  }

  #openElement() {
    return this.#panel.querySelector(`[data-item="${CSS.escape(this.openItem)}"]`);
  }

  #tabs() {
    const makers = [
      risksTab,
      positionsTab,
      dealTermsTab,
      factsTab,
      linksTab,
      provisionsTab,
      clinicalTabs,
      outlineTab,
      askTab,
      historyTab,
    ];
    return makers.flatMap((make) => make(this)).filter(Boolean);
  }

  #tabButton({ name, label, count, doubts }, selected) {
    const onclick = () => {
      this.#name = name;
      this.openItem = null;
      this.draw();
      this.#panel.scrollTop = 0;
    };
    return h(
      "button",
      {
        role: "tab",
        "aria-selected": selected,
        tabindex: selected ? 0 : -1,
        "data-focus": name,
        onclick,
      },
      label,
      count > 0 && [" ", h("span.count", count)],
      doubts > 0 && h("span.doubt-dot", { role: "img", title: say("doubts", { count: doubts }) }),
    );
  }

  #onTabKey(event) {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    const buttons = [...this.#tabList.children];
    const next = buttons.at((buttons.indexOf(event.target) + step) % buttons.length);
    next.focus();
    next.click();
  }
}

function historyTab({ desk }) {
  const draw = () => historyPanel(desk.job.id);
  return may("ROLE_REVIEW") && { name: "history", label: say("history"), draw };
}
