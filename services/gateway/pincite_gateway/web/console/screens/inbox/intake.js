// The drop zone, its options, and how the uploads are going.

import { cause } from "../../ui/causes.js";
import { fill, h, refill } from "../../core/dom.js";
import { checkbox, field, iconButton, select } from "../../ui/controls.js";
import { headline } from "../../ui/errors.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/states.js";
import { toastError } from "../../ui/toasts.js";
import { playbookPicker } from "../playbooks/picker.js";
import { droppedFiles } from "./dropped.js";
import { dismiss, stopUploads, upload, uploadAgain, uploadEvents, uploads } from "./uploads.js";
import { say } from "./words.js";

/** `collections` is a promise of their names. A drop anywhere in the window counts. */
export function intake(collections, signal) {
  const chooser = h("input", { type: "file", multiple: true, hidden: true });
  chooser.addEventListener("change", () => {
    upload([...chooser.files]);
    chooser.value = "";
  });
  const { toggle, form } = options(collections);
  const zone = h(
    "div.drop-zone",
    h("span.state-icon", icon("upload")),
    h("div.grow", h("h2", say("drop")), h("p.muted", say("formats"))),
    h(
      "div.row",
      toggle,
      h("button.button.primary", { onclick: () => chooser.click() }, say("choose")),
    ),
    chooser,
  );
  acceptDrops(zone, signal);
  const report = h("div.upload-report", uploadReport());
  uploadEvents.addEventListener("change", () => refill(report, uploadReport()), { signal });
  return h("section.card.intake", zone, form, report);
}

function acceptDrops(zone, signal) {
  const on = (type, listener) => addEventListener(type, listener, { signal });
  on("dragover", ({ dataTransfer }) => {
    zone.classList.toggle("over", dataTransfer.types.includes("Files"));
  });
  on("dragleave", () => zone.classList.remove("over"));
  on("drop", ({ dataTransfer }) => {
    zone.classList.remove("over");
    droppedFiles(dataTransfer).then(upload, toastError);
  });
}

function options(collections) {
  const named = (name) => ({ name, value: uploads.options[name] ?? "" });
  const known = h("datalist", { id: "known-collections" });
  collections.then((names) =>
    fill(
      known,
      names.map((value) => h("option", { value })),
    ),
  );
  const languages = [
    ["", say("documentLanguage")],
    ["zh", "中文"],
    ["en", "English"],
  ];
  const sizes = [
    ["", say("unknown")],
    ...["public", "large", "sme"].map((size) => [size, say(size)]),
  ];
  const form = h(
    "form.upload-options",
    { oninput: remember, onsubmit: (event) => event.preventDefault(), autocomplete: "off" },
    field(
      say("collection"),
      h("input", { ...named("collection"), list: known.id, maxlength: 100 }),
    ),
    field(say("side"), h("input", { ...named("side"), placeholder: say("sideExample") })),
    playbookPicker(uploads.options.playbooks ?? ""),
    field(say("language"), select(named("language"), languages)),
    // "new-password" keeps a browser from filling in the API key that it saved for this site.
    field(
      say("password"),
      h("input", { ...named("password"), type: "password", autocomplete: "new-password" }),
    ),
    ["payer_size", "payee_size"].map((name) => field(say(name), select(named(name), sizes))),
    checkbox(say("urgent"), { name: "urgent", value: "true", checked: !!uploads.options.urgent }),
    h("p.hint", say("optionsHint")),
    known,
  );
  const toggle = h("button.button", { onclick: () => show(form.hidden) });
  const countSet = () => Object.values(uploads.options).filter(Boolean).length;

  function remember() {
    uploads.options = Object.fromEntries(new FormData(form));
    show(true);
  }
  function show(open) {
    form.hidden = !open;
    toggle.ariaExpanded = open;
    fill(toggle, say(countSet() ? "optionsSet" : "options", { count: countSet() }), icon("down"));
  }
  show(countSet() > 0);
  return { toggle, form };
}

function uploadReport() {
  const { done, total, failed } = uploads;
  const label = say("uploading", { done: done + 1, total });
  const stop = { onclick: stopUploads, "data-focus": "stop" };
  const progress = h(
    "div.row",
    h("span", label),
    h("progress.grow", { value: total && done / total, "aria-label": label }),
    h("button.button.small", stop, say("stopUploads")),
  );
  return [total > 0 && progress, failed.map(failedUpload)];
}

function failedUpload(entry) {
  const { file, error } = entry;
  const why = `${say("notUploaded")} · ${headline(error)}`;
  return notice(
    "bad",
    h(
      "div.row",
      h("div.grow", h("strong", h("bdi", file.name)), " ", why, h("p", cause(error.message))),
      h("button.button.small", { onclick: () => uploadAgain(entry) }, say("retry")),
      iconButton("close", say("dismiss"), { class: "small", onclick: () => dismiss(entry) }),
    ),
  );
}
