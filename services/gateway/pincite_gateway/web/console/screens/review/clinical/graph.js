// The clinical tab: the document's own particulars, its checklist, and the graph in two views.

import { h } from "../../../core/dom.js";
import { badge, segments } from "../../../ui/controls.js";
import { section } from "../panels/items.js";
import { diagram } from "./diagram.js";
import { lists, row } from "./lists.js";
import { Graph } from "./model.js";
import { say } from "./words.js";

const TONES = { PRESENCE_PRESENT: "good", PRESENCE_MISSING: "bad", PRESENCE_CANNOT_TELL: "warn" };

export function graphTab(side) {
  const { clinical } = side.desk.analysis;
  if (!clinical) return null;
  const count = clinical.nodes.length;
  return { name: "clinical", label: say("clinical"), count, draw: () => panel(side, clinical) };
}

function panel(side, clinical) {
  const graph = new Graph(clinical);
  const view = side.remembered("clinical view", () => ({ name: "lists" }));
  function choose(name) {
    view.name = name;
    side.draw();
  }
  const views = ["lists", "diagram"].map((name) => [name, say(name)]);
  return [
    h(
      "div.clinical-top",
      h(
        "div.row",
        h("span.grow", badge(clinical.genre_label, "info")),
        segments(say("view"), views, view.name, choose),
      ),
      h("p.hint", say("warning")),
    ),
    view.name === "diagram"
      ? diagram(side.desk, graph)
      : [
          particulars(side.desk, graph),
          checklist(side.desk, clinical.checklist),
          lists(side, graph),
        ],
  ];
}

function particulars(desk, graph) {
  const nodes = [graph.root, ...graph.stated(graph.root, "STANDARD_NUMBER", "VERSION", "DATE")];
  const name = ({ kind, attributes }) => h("span.clinical-name", say(attributes.role ?? kind));
  return h(
    "div.item.clinical-rows",
    nodes.map((node) => row(desk, node.evidence, name(node), node.label)),
  );
}

function checklist(desk, parts) {
  const rows = parts.map(({ label, presence, message, evidence }) => {
    const words = [label, message && h("span.hint.clinical-note", message)];
    return row(desk, evidence, null, words, badge(say(presence), TONES[presence]));
  });
  return section(say("checklist"), h("div.item.clinical-rows.clinical-checklist", rows));
}
