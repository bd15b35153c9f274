// Sends files a few at a time. It outlives the inbox, so uploads go on under another screen.

import { post, whenSignedOut } from "../../core/api.js";

// A browser opens six connections to a host, and the list and the pages need some.
const AT_ONCE = 3;

/** Fires "change", and "accepted" when a file has become a job. */
export const uploadEvents = new EventTarget();
/** `options` go with the next files. `done` of `total` counts the run in progress. */
export const uploads = { options: {}, failed: [], done: 0, total: 0 };

let waiting = [];
let sending = 0;

export function upload(files) {
  const { payer_size, payee_size, ...options } = uploads.options;
  const context = JSON.stringify({
    payer_size: payer_size || undefined,
    payee_size: payee_size || undefined,
  });
  const parts = { ...options, context, batch: batchName() };
  enqueue(files.map((file) => ({ file, parts: { ...parts, request_id: randomId() } })));
}

/** The request id stays, so a file whose answer was lost does not become two jobs. */
export function uploadAgain(entry) {
  dismiss(entry);
  enqueue([entry]);
}

export function dismiss(entry) {
  uploads.failed = uploads.failed.filter((other) => other !== entry);
  advance();
}

export function stopUploads() {
  uploads.total -= waiting.length;
  waiting = [];
  advance();
}

function enqueue(entries) {
  waiting = waiting.concat(entries);
  uploads.total += entries.length;
  advance();
}

function advance() {
  waiting.splice(0, AT_ONCE - sending).forEach(send);
  if (!sending) uploads.done = uploads.total = 0;
  uploadEvents.dispatchEvent(new Event("change"));
}

async function send(entry) {
  const form = new FormData();
  Object.entries(entry.parts).forEach(([name, value]) => value && form.append(name, value));
  form.append("file", entry.file, entry.file.name);
  sending++;
  try {
    await post("/v1/jobs", form);
    uploadEvents.dispatchEvent(new Event("accepted"));
  } catch (error) {
    uploads.failed.push({ ...entry, error });
  }
  sending--;
  uploads.done++;
  advance();
}

/** People read it, so it is the time of the drop. */
export function batchName() {
  return new Date().toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
}

// `crypto.randomUUID` exists only over HTTPS and on localhost.
function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

addEventListener("beforeunload", (event) => sending && event.preventDefault());
// Whoever signs in next may be of another tenant.
whenSignedOut(() => {
  Object.assign(uploads, { options: {}, failed: [] });
  stopUploads();
});
