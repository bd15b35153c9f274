// What the review screen shows of a job that has no analysis.

import { h } from "../../core/dom.js";
import { wording } from "../../core/wording.js";
import { isWorthRetrying, retry, retryLabel } from "../../jobs/actions.js";
import { hasEnded, standing } from "../../jobs/states.js";
import { explanation } from "../../ui/errors.js";
import { empty } from "../../ui/states.js";
import { action } from "../../ui/toasts.js";

const say = wording({
  soon: ["The review opens here as soon as it is ready.", "分析完成后将自动在此打开。"],
  cancelled: ["The job was cancelled before the file was read.", "文件尚未读完，任务已被取消。"],
});

export function unreadState(job, onChanged) {
  const { label, detail, share } = standing(job);
  if (!hasEnded(job)) {
    const bar = share === undefined ? [] : [h("progress", { value: share, "aria-label": label })];
    return empty("clock", label, `${detail} · ${say("soon")}`, ...bar);
  }
  const onclick = action(() => retry(job).then(onChanged));
  const again = isWorthRetrying(job) && h("button.button.primary", { onclick }, retryLabel(job));
  return job.state === "JOB_STATE_FAILED"
    ? empty("alert", detail, explanation(job.error), again)
    : empty("close", label, say("cancelled"), again);
}
