// The document's name, where its job stands, and what can be done with it.

import { h, refill } from "../../core/dom.js";
import { compareLink, inboxAddress } from "../../core/links.js";
import { wording } from "../../core/wording.js";
import { jobMenuItems } from "../../jobs/actions.js";
import { formatAndPages, standing, status } from "../../jobs/states.js";
import { typeName } from "../../jobs/types.js";
import { iconButton } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { menu } from "../../ui/menu.js";
import { downloadMenu } from "./downloads.js";
import { sideName } from "./panels/parties.js";
import { showShortcuts } from "./shortcuts.js";

const say = wording({
  back: ["Back to the inbox", "返回收件箱"],
  more: ["More actions", "更多操作"],
  compare: ["Compare with…", "与其他版本比对…"],
  keys: ["Keyboard shortcuts", "键盘快捷键"],
  revision: ["analysis {number}", "第 {number} 次分析"],
  side: ["acting for {side}", "我方：{side}"],
});

export class Header {
  element = h("header.review-head");
  #drawn = "";
  #onChanged;

  constructor(onChanged) {
    this.#onChanged = onChanged;
  }

  /** `desk` is null while there is no analysis. */
  show(job, desk) {
    const drawn = JSON.stringify([job, desk?.review.revision]);
    if (drawn === this.#drawn || this.element.querySelector(":popover-open")) return;
    this.#drawn = drawn;
    const back = { href: inboxAddress(), "aria-label": say("back"), title: say("back") };
    refill(
      this.element,
      h("a.button.quiet.square", { ...back, "data-focus": "back" }, icon("back")),
      h("div.grow", h("h1.truncate", { title: job.file_name }, job.file_name), about(job, desk)),
      desk && standing(job).tone !== "good" && status(job),
      downloadMenu(job, desk),
      this.#more(job, desk),
    );
  }

  #more(job, desk) {
    const onDeleted = () => location.replace(inboxAddress());
    const compare = () => location.assign(compareLink([job.id]));
    return menu(iconButton("more", say("more"), { "data-focus": "more" }), [
      desk && { label: say("compare"), icon: "compare", run: compare },
      desk && { label: say("keys"), hint: "?", icon: "keyboard", run: showShortcuts },
      ...jobMenuItems(job, { onChanged: this.#onChanged, onDeleted }),
    ]);
  }
}

function about(job, desk) {
  const number = desk?.review.revision;
  const side = desk?.analysis.side ? sideName(desk.analysis, desk.analysis.side) : job.options?.side;
  const parts = [
    desk && typeName(desk.analysis),
    job.digest?.title,
    formatAndPages(job),
    side && say("side", { side }),
    number > 1 && say("revision", { number }),
  ];
  return h("p.hint.truncate", parts.filter(Boolean).join(" · "));
}
