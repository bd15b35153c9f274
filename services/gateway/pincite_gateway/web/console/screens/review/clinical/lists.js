// The graph as lists: doses by drug, then each list of the document, then what its prose states.

import { h } from "../../../core/dom.js";
import { badge } from "../../../ui/controls.js";
import { gradually } from "../../../ui/gradually.js";
import { pagesOf } from "../panels/cites.js";
import { cardSection, card, section } from "../panels/items.js";
import { say } from "./words.js";

const STRENGTH_TONES = { absolute: "bad", relative: "warn", caution: "warn" };

export function lists(side, graph) {
  const inProse = ["INDICATION", "CONTRAINDICATION", "CONSENT_ITEM", "DEVICE"].map((kind) => {
    const title = say("elsewhere", { kind: say(`CLINICAL_KIND_${kind}`) });
    const nodes = graph.stated(graph.root, kind);
    return (
      nodes.length > 0 &&
      section(title, h("div.item.clinical-rows", items(side, graph, kind, nodes)))
    );
  });
  const sections = graph.stated(graph.root, "SECTION").map((node) => list(side, graph, node));
  return [doses(side, graph), sections, inProse];
}

/** A line that shows its evidence on the page, if it has some. */
export function row(desk, evidence, lead, words, marks) {
  const [first] = evidence;
  const content = [lead, h("span.grow", words), marks, first && h("span.hint", pagesOf(first))];
  if (!first) return h("div.clinical-row", content);
  return h("button.clinical-row", { onclick: () => desk.reveal(first, evidence) }, content);
}

function doses(side, graph) {
  const all = graph
    .stated(graph.root, "DRUG")
    .flatMap((drug) => graph.from(drug, "HAS_DOSE").map(([edge, dose]) => ({ drug, edge, dose })));
  return cardSection(side, "doses", say("doses"), all, ({ drug, edge, dose }, key) => {
    const { role, concentration, route, frequency, condition } = dose.attributes;
    return card(side, { evidence: edge.evidence }, key, {
      title: [
        drug.label,
        concentration && ` ${concentration}`,
        " ",
        h("span.clinical-dose", dose.label),
      ],
      summary: (role || route || frequency || condition) && [
        role && [badge(say(role), role === "maximum" && "warn"), " "],
        [condition, route, frequency].filter(Boolean).join(" · "),
      ],
    });
  });
}

function list(side, graph, node) {
  const { desk } = side;
  const included = graph.from(node, "INCLUDES").map(([edge, other]) => {
    const name = [other.attributes.scope, other.label].filter(Boolean).join(" › ");
    return row(
      desk,
      [...other.evidence, ...edge.evidence],
      badge(say(edge.relation), "info"),
      name,
    );
  });
  const rows = [...included, ...items(side, graph, node.id, graph.stated(node))];
  const { scope, lists: listed } = node.attributes;
  const onclick = () => desk.reveal(node.evidence[0]);
  return section(
    h("button.clinical-head", { onclick }, node.label),
    scope && h("p.hint", scope),
    rows.length > 0 && h("div.item.clinical-rows", { class: `clinical-${listed}` }, rows),
  );
}

function items(side, graph, key, nodes) {
  function draw(node) {
    const { order, strength, topic, group } = node.attributes;
    const named = graph.from(node, "MENTIONS").map(([, target]) => badge(target.label));
    const notes = (group || named.length > 0) && h("span.hint.clinical-note", group, named);
    const marks = [
      strength && badge(say(strength), STRENGTH_TONES[strength]),
      topic && badge(say(topic)),
    ];
    return row(
      side.desk,
      node.evidence,
      order && h("span.clinical-order", order),
      [node.label, notes],
      marks,
    );
  }
  return gradually(nodes, draw, side.remembered(`clinical ${key}`));
}
