// A `ClinicalGraph`, with the ways from a node to its neighbours.

/** The edges that make a tree of the graph. The others run across it. */
const BRANCHES = new Set(["CLINICAL_RELATION_STATES", "CLINICAL_RELATION_HAS_DOSE"]);

export class Graph {
  #nodes;
  #outgoing;

  constructor({ nodes, edges }) {
    this.root = nodes[0];
    this.crossings = edges.filter(({ relation }) => !BRANCHES.has(relation));
    this.#nodes = new Map(nodes.map((node) => [node.id, node]));
    this.#outgoing = Map.groupBy(edges, (edge) => edge.source);
  }

  /** `[edge, target]` for the edges of one relation, such as "HAS_DOSE". */
  from(node, relation) {
    return (this.#outgoing.get(node.id) ?? [])
      .filter((edge) => edge.relation === `CLINICAL_RELATION_${relation}`)
      .map((edge) => [edge, this.#nodes.get(edge.target)]);
  }

  /** What a node states, of some kinds, such as "DRUG", or of any. */
  stated(node, ...kinds) {
    const fits = ({ kind }) => !kinds.length || kinds.includes(kind.replace("CLINICAL_KIND_", ""));
    return this.from(node, "STATES")
      .map(([, target]) => target)
      .filter(fits);
  }

  /** Each node once, under the first that states it: `{ node, depth, parent }`. */
  tree() {
    const rows = new Map();
    const visit = (node, depth, parent) => {
      if (rows.has(node.id)) return;
      rows.set(node.id, { node, depth, parent });
      const below = [...this.from(node, "STATES"), ...this.from(node, "HAS_DOSE")];
      for (const [, child] of below) visit(child, depth + 1, node.id);
    };
    visit(this.root, 0, null);
    return [...rows.values()];
  }
}
