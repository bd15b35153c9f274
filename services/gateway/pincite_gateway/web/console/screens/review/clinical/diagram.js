// The graph as a picture: its tree on the left, and the edges that run across it as arcs.

import { h } from "../../../core/dom.js";
import { say } from "./words.js";

const MOST_NODES = 600;
// Pixels. The style sheet takes the first three from here.
const [ROW, INDENT, ARCS] = [28, 16, 72];
const [LEAST_BULGE, BULGE_A_ROW] = [14, 2.5];

export function diagram(desk, graph) {
  const tree = graph.tree();
  const rows = tree.slice(0, MOST_NODES);
  const middles = new Map(rows.map(({ node }, index) => [node.id, (index + 0.5) * ROW]));
  const drawn = graph.crossings.filter(
    ({ source, target }) => middles.has(source) && middles.has(target),
  );
  const relations = new Set(drawn.map(({ relation }) => relation));
  const style = { "--row": `${ROW}px`, "--indent": `${INDENT}px`, "--arcs": `${ARCS}px` };
  const height = rows.length * ROW;
  return h(
    "div.panel-section",
    h(
      "p.hint.row",
      [...relations].map((name) => h("span.clinical-key", { class: name }, say(name))),
    ),
    h(
      "div.clinical-diagram",
      { style },
      svg(
        "svg",
        { class: "clinical-branches", height },
        rows.slice(1).map((row) => branch(row, middles)),
      ),
      rows.map((row) => nodeButton(desk, row)),
      svg(
        "svg",
        { class: "clinical-arcs", height },
        drawn.map((edge) => arc(desk, edge, middles)),
      ),
    ),
    tree.length > rows.length && h("p.hint", say("tooMany", { count: rows.length })),
  );
}

function nodeButton(desk, { node, depth }) {
  const attributes = {
    class: node.kind,
    style: { "--depth": depth },
    title: node.label,
    onclick: () => desk.reveal(node.evidence[0]),
  };
  const { strength, role } = node.attributes;
  const kind = [say(node.kind), (strength || role) && say(strength || role)]
    .filter(Boolean)
    .join(" · ");
  return h(
    "button.clinical-node",
    attributes,
    h("span.hint", kind),
    h("span.truncate", node.label),
  );
}

function branch({ node, depth, parent }, middles) {
  const x = (depth - 0.5) * INDENT;
  return svg("path", { d: `M${x} ${middles.get(parent)}V${middles.get(node.id)}h${INDENT / 2}` });
}

function arc(desk, { source, target, relation, evidence }, middles) {
  const [from, to] = [middles.get(source), middles.get(target)];
  const bulge = Math.min(LEAST_BULGE + (Math.abs(to - from) / ROW) * BULGE_A_ROW, ARCS * 1.3);
  const d = `M0 ${from}C${bulge} ${from} ${bulge} ${to} 0 ${to}m6 -3.5L0 ${to}l6 3.5`;
  const path = svg("path", { d, class: relation }, [svg("title", {}, [say(relation)])]);
  path.addEventListener("click", () => desk.reveal(evidence[0], evidence));
  return path;
}

function svg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}
