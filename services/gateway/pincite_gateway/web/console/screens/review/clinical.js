// The review screen's tabs for a clinical record and for terms.

/**
 * Tabs to add to the review screen: `{ name, label, count, draw }`, where `draw()` returns the
 * panel. `cite(evidence)` makes a button that names the place of an `Evidence` and highlights it,
 * `quote(evidence)` the same with its words, and `reveal(evidence)` highlights it at once.
 */
export function clinicalTabs({ job, analysis, cite, quote, reveal }) {
  return [];
}
