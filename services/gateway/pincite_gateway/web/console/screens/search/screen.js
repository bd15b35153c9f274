import { fill, h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { pageHead } from "../../ui/controls.js";
import { empty } from "../../ui/states.js";

const say = wording({
  title: ["Search", "检索"],
  nothing: ["Nothing here yet", "暂无内容"],
});

export default async function show({ root }) {
  fill(root, h("div.page", pageHead(say("title")), h("div.card", empty("search", say("nothing")))));
}
