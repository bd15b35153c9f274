// Puts files into a collection, as one batch.

import { path, request, withQuery } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { field } from "../../ui/controls.js";
import { dialog } from "../../ui/dialogs.js";
import { toast } from "../../ui/toasts.js";
import { batchName } from "../inbox/uploads.js";
import { say } from "./words.js";

export function collectionLink(name, query) {
  return withQuery(path`#/collections/${name}`, query);
}

export function importDocuments(collection = "") {
  const chooser = h("input", { type: "file", multiple: true, required: true });
  const title = h("input", { name: "title", maxlength: 255 });
  const progress = h("progress", { hidden: true, "aria-label": say("import") });
  const batch = batchName();
  // After an error, the next try goes on where this one stopped.
  const sent = new Set();
  chooser.addEventListener("change", () => (title.disabled = chooser.files.length > 1));

  async function onSubmit(filing, signal) {
    const stopped = () => toast(say("stopped", { count: sent.size, total: chooser.files.length }));
    signal.onabort = stopped;
    for (const file of [...chooser.files].filter((each) => !sent.has(each))) {
      Object.assign(progress, { hidden: false, max: chooser.files.length, value: sent.size });
      const body = new FormData();
      Object.entries({ ...filing, batch, file }).forEach(([name, value]) => body.set(name, value));
      await request("POST", "/v1/jobs", { body, signal });
      sent.add(file);
    }
    signal.onabort = null;
    location.assign(collectionLink(filing.collection.trim(), { batch }));
  }
  const named = {
    name: "collection",
    value: collection,
    required: true,
    maxlength: 100,
    pattern: ".*\\S.*",
  };
  const body = [
    field(say("name"), h("input", named)),
    field(say("files"), chooser),
    field(say("documentTitle"), title, say("titleHint")),
    field(say("reference"), h("input", { name: "reference", maxlength: 255 })),
    progress,
  ];
  return dialog({ title: say("import"), body, submit: say("import"), onSubmit });
}
