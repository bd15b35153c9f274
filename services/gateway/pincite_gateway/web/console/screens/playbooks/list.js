// The tenant's playbooks, the ways to start one, and the settings for every job.

import { get, may, path, post } from "../../core/api.js";
import { fill, h } from "../../core/dom.js";
import { shortTime } from "../../core/format.js";
import { badge, field, pageHead, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { empty, notice } from "../../ui/states.js";
import { action, toast, toastError } from "../../ui/toasts.js";
import { ask, beginNew, fileButton, unsaved } from "./drafts.js";
import { contracts } from "./trial.js";
import { say, titleOf } from "./words.js";

/** @import { Choices, Playbook, Tree } from "./types.js" */
/** @typedef {{ default_playbook: string, own_names: string[], version: number }} Settings */

const NEW = "#/playbooks/new";

/** @param {() => Promise<Choices>} choices @param {AbortSignal} signal @param {() => Promise<void>} reload */
export async function overview(choices, signal, reload) {
  const [{ playbooks }, settings] = await Promise.all([
    get("/v1/playbooks", {}, signal),
    get("/v1/playbook-settings", {}, signal),
  ]);
  const onclick = action(async () => start(await choices(), signal));
  const head = pageHead(
    say("title"),
    say("subtitle"),
    fileButton([icon("upload"), say("import")], (reading) =>
      reading.then((file) => file && begin(file.tree, file.name), toastError),
    ),
    h("button.button.primary", { onclick }, icon("plus"), say("new")),
  );
  return h(
    "div.page",
    head,
    unsaved("") && notice("warn", h("a", { href: NEW }, say("new")), " · ", say("unsaved")),
    h("section.card", table(playbooks, settings)),
    settingsCard(playbooks, settings, reload),
  );
}

/** @param {Tree} tree @param {string} [name] */
async function begin(tree, name) {
  const discard = () => ask(say("discard"), h("p", say("discardText")), say("discard"));
  if (unsaved("") && !(await discard())) return;
  beginNew(tree, name);
  location.hash = NEW;
}

/** @param {Choices} choices @param {AbortSignal} signal */
async function start({ playbooks }, signal) {
  const jobs = await contracts("", signal);
  const side = h("div");
  /** @param {{ target: HTMLSelectElement }} event */
  function oninput({ target }) {
    const input = h("input", { name: "side", placeholder: say("sideHint") });
    fill(side, jobs.some(({ id }) => id === target.value) && field(say("side"), input, null));
  }
  /** @param {string} label @param {string[][]} options */
  const group = (label, options) =>
    h(
      "optgroup",
      { label: say(label) },
      options.map(([value, text]) => h("option", { value }, text)),
    );
  const picker = h(
    "select",
    { name: "from", oninput },
    h("option", { value: "" }, say("nothing")),
    group(
      "builtin",
      playbooks.map((each) => [each.name, titleOf(each)]),
    ),
    group(
      "template",
      jobs.map((job) => [job.id, job.file_name]),
    ),
  );
  let json = "{}";
  /** @param {Record<string, string>} values */
  async function onSubmit({ from, side }) {
    const drafted = async () =>
      (await post(path`/v1/jobs/${from}/playbook-draft`, { side })).playbook;
    if (from) json = (playbooks.find(({ name }) => name === from) ?? (await drafted())).json;
  }
  if (
    await ask(say("new"), [field(say("startFrom"), picker, null), side], say("start"), onSubmit)
  ) {
    // That key means nothing outside a pack.
    const { automatic: _, ...tree } = JSON.parse(json);
    await begin(tree);
  }
}

/** @param {Playbook[]} playbooks @param {Settings} settings */
function table(playbooks, settings) {
  if (!playbooks.length) return empty("file", say("none"), say("noneText"));
  const columns = ["name", "playbookTitle", "positions", "version", "savedAt"];
  const rows = playbooks.map((each) =>
    h(
      "tr",
      h(
        "td",
        h("a", { href: path`#/playbooks/edit/${each.name}` }, h("bdi", each.name)),
        each.name === settings.default_playbook && [" ", badge(say("default"), "info")],
        unsaved(each.name) && [" ", badge(say("unsaved"), "warn")],
      ),
      h("td", h("bdi", titleOf(each))),
      h("td", each.positions),
      h("td", each.version),
      h("td", shortTime(each.create_time), " · ", h("bdi", each.author)),
    ),
  );
  const headings = columns.map((name) => h("th", say(name)));
  return h("div.scroll-x", h("table.table", h("thead", h("tr", headings)), h("tbody", rows)));
}

/** @param {Playbook[]} playbooks @param {Settings} settings @param {() => Promise<void>} reload */
function settingsCard(playbooks, { default_playbook, own_names, version }, reload) {
  const disabled = !may("ROLE_ADMIN");
  const options = [["", say("noDefault")], ...playbooks.map(({ name }) => [name, name])];
  const chosen = select({ value: default_playbook, disabled }, options);
  const names = h("textarea", { rows: 3, value: own_names.join("\n"), disabled });
  const onsubmit = action(async () => {
    const own_names = names.value.split("\n").map((/** @type {string} */ name) => name.trim());
    const settings = { default_playbook: chosen.value, own_names, version };
    await post("/v1/playbook-settings", { settings });
    toast(say("saved"));
    await reload();
  });
  const save = disabled ? h("p.hint", say("adminOnly")) : h("button.button", say("saveSettings"));
  return h(
    "section.card",
    h("header.card-head", h("h2", say("settings"))),
    h(
      "form.card-body.playbook-grid",
      { onsubmit },
      field(say("defaultPlaybook"), chosen, say("defaultHint")),
      field(say("companies"), names, say("companiesHint")),
      h("div.playbook-wide", save),
    ),
  );
}
