// Retrying, cancelling and deleting jobs.

import { may, path, post, remove } from "../core/api.js";
import { h } from "../core/dom.js";
import { traceLink } from "../core/links.js";
import { wording } from "../core/wording.js";
import { field } from "../ui/controls.js";
import { dialog } from "../ui/dialogs.js";
import { toast } from "../ui/toasts.js";
import { hasEnded } from "./states.js";

export const say = wording({
  retry: ["Retry", "重试"],
  again: ["Analyse again", "重新分析"],
  unlock: ["Enter password", "输入密码"],
  locked: ["This file is locked", "文件已加密"],
  password: ["Password", "文件密码"],
  passwordHint: ["It is not kept once the file has been read.", "密码在文件读取完毕后即被清除。"],
  open: ["Unlock", "解锁"],
  cancel: ["Cancel", "取消"],
  cancelJob: ["Cancel the job", "取消任务"],
  mark: ["Mark as reviewed", "标为已审阅"],
  unmark: ["Take off the mark", "取消已审阅标记"],
  trace: ["Show the trace", "查看处理过程"],
  delete: ["Delete", "删除"],
  deleteTitle: ["Delete this document?|Delete {count} documents?", "删除 {count} 份文档？"],
  deleteText: [
    "The file, its analyses and its corrections go for good. The audit trail keeps only that it existed.",
    "文件、分析结果及更正将被永久删除，审计日志仅保留操作记录。",
  ],
  deleteMembers: [
    "The other documents that came in the same file go with it.",
    "随该文件一同提交的其他文档也将被删除。",
  ],
  deleted: ["Deleted {count} document|Deleted {count} documents", "已删除 {count} 份文档"],
});

/** Whether a second run could end better. The same bytes would be refused in the same way. */
export function isWorthRetrying({ state, error }) {
  const hopeless = ["DOCUMENT_CORRUPT", "DOCUMENT_EMPTY", "FORMAT_UNSUPPORTED"];
  return state !== "JOB_STATE_SUCCEEDED" && !hopeless.includes(error?.reason);
}

function isLocked(job) {
  return job.error?.reason === "PASSWORD_REQUIRED";
}

/** Asks for a file's password until `use` takes it without throwing. */
export function askPassword(job, use) {
  const input = h("input", {
    type: "password",
    name: "password",
    required: true,
    autocomplete: "off",
  });
  return dialog({
    title: say("locked"),
    body: [h("p.muted", job.file_name), field(say("password"), input, say("passwordHint"))],
    submit: say("open"),
    onSubmit: ({ password }) => use(password),
  });
}

export async function retry(job) {
  const send = (password) => post(path`/v1/jobs/${job.id}/retry`, { password });
  if (isLocked(job)) return askPassword(job, send);
  await send("").catch((error) => {
    if (error.reason !== "PASSWORD_REQUIRED") throw error;
    return askPassword(job, send);
  });
}

export function mayMark({ state, standing }) {
  const isOpen = state === "JOB_STATE_SUCCEEDED" && standing === "STANDING_NEEDS_ATTENTION";
  return isOpen && may("ROLE_REVIEW");
}

export async function mark({ id, revision }, reviewed = true) {
  await post(path`/v1/jobs/${id}/mark`, { revision, reviewed });
}

export function retryLabel(job) {
  return say(isLocked(job) ? "unlock" : job.state === "JOB_STATE_SUCCEEDED" ? "again" : "retry");
}

export async function cancel(job) {
  await post(path`/v1/jobs/${job.id}/cancel`);
}

/** Resolves to whether they were deleted. */
export function confirmDeletion(jobs) {
  const count = jobs.length;
  const left = [...jobs];
  return dialog({
    title: say("deleteTitle", { count }),
    body: [count === 1 && h("p", h("strong", jobs[0].file_name)), h("p", say("deleteText")), jobs.some((job) => job.member_count) && h("p", say("deleteMembers"))],
    submit: say("delete"),
    danger: true,
    async onSubmit() {
      // After an error, the next try goes on where this one stopped.
      for (; left.length; left.shift()) {
        await remove(path`/v1/jobs/${left[0].id}`).catch((error) => {
          // A member may have gone with its parent.
          if (error.reason !== "NOT_FOUND") throw error;
        });
      }
      toast(say("deleted", { count }));
    },
  });
}

/** The items of a job's menu. */
export function jobMenuItems(job, { onChanged, onDeleted }) {
  const change = hasEnded(job)
    ? { label: retryLabel(job), icon: "retry", run: () => retry(job).then(onChanged) }
    : { label: say("cancelJob"), icon: "close", run: () => cancel(job).then(onChanged) };
  return [
    change,
    mayMark(job) && { label: say("mark"), icon: "check", run: () => mark(job).then(onChanged) },
    Boolean(job.digest?.marked_by) &&
      may("ROLE_REVIEW") && {
        label: say("unmark"),
        icon: "close",
        run: () => mark(job, false).then(onChanged),
      },
    { label: say("trace"), icon: "pulse", run: () => location.assign(traceLink(job.id)) },
    may("ROLE_ADMIN") && {
      label: say("delete"),
      icon: "trash",
      danger: true,
      run: async () => (await confirmDeletion([job])) && onDeleted(),
    },
  ];
}
