// The controls that narrow the list.

import { h } from "../../core/dom.js";
import { say as sayState } from "../../jobs/states.js";
import { segments, select } from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { say } from "./words.js";

const NAMES = ["attention", "name", "state", "collection", "batch", "parent_id"];
const STATES = ["QUEUED", "RUNNING", "SUCCEEDED", "PARTIAL", "FAILED", "CANCELLED"];
const TYPING_PAUSE_MS = 250;

/** The filter in an address. Its names are those of ListJobs. */
export function filterOf(query) {
  return Object.fromEntries(NAMES.map((name) => [name, query.get(name) ?? ""]));
}

/** Calls `onChange` with the part of the filter that changed. */
export function filterBar(filter, collections, onChange) {
  const choice = (name, options) => {
    const onchange = ({ target }) => onChange({ [name]: target.value });
    return select({ value: filter[name], "aria-label": say(name), onchange }, options);
  };
  const states = STATES.map((state) => [`JOB_STATE_${state}`, sayState(`JOB_STATE_${state}`)]);
  const views = [
    ["", say("all")],
    ["true", say("attention")],
  ];
  const bar = h(
    "div.card-head.inbox-filters",
    segments(say("show"), views, filter.attention, (attention) => onChange({ attention })),
    filter.batch && chip("batch", onChange),
    filter.parent_id && chip("parent_id", onChange),
    h("span.grow"),
    nameBox(filter.name, onChange),
    choice("state", [["", say("anyState")], ...states]),
  );
  collections.then((names) => {
    const known = [...new Set([...names, filter.collection])].filter(Boolean);
    if (known.length < 2 && !filter.collection) return;
    bar.append(choice("collection", [["", say("anyCollection")], ...known.map((n) => [n, n])]));
  });
  return bar;
}

function chip(name, onChange) {
  function onclick({ currentTarget }) {
    currentTarget.remove();
    onChange({ [name]: "" });
  }
  return h("button.button.small", { onclick }, say(name), icon("close"));
}

function nameBox(value, onChange) {
  let timer;
  function oninput({ target }) {
    clearTimeout(timer);
    timer = setTimeout(() => onChange({ name: target.value.trim() }), TYPING_PAUSE_MS);
  }
  const label = say("find");
  const input = h("input", {
    type: "search",
    value,
    placeholder: label,
    "aria-label": label,
    oninput,
  });
  return h("span.name-box", icon("search"), input);
}
