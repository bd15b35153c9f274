// Operations: the system's state, or with a job's id that job's trace.

import { loadStyles } from "../../core/dom.js";
import { showOverview } from "./overview.js";
import { showTrace } from "./trace.js";

await loadStyles(import.meta.resolve("./operations.css"));

export default function show({ root, params: [jobId], signal }) {
  return jobId ? showTrace(root, jobId, signal) : showOverview(root, signal);
}
