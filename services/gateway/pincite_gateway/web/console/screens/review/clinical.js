// The review screen's tabs for a clinical graph and for terms.

import { loadStyles } from "../../core/dom.js";
import { graphTab } from "./clinical/graph.js";
import { termsTab } from "./clinical/terms.js";

await loadStyles(import.meta.resolve("./clinical/clinical.css"));

export function clinicalTabs(side) {
  return [graphTab(side), termsTab(side)];
}
