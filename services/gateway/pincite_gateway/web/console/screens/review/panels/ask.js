// Questions to the language model. Each claim of an answer is checked against the text.

import { lines, may, request, session } from "../../../core/api.js";
import { h } from "../../../core/dom.js";
import { wording } from "../../../core/wording.js";
import { errorNotice, loading } from "../../../ui/states.js";
import { section } from "./items.js";
import { claimCard } from "./risks.js";
import { say as sayPanel } from "./words.js";

const say = wording({
  question: ["Ask about this document", "就本文档提问"],
  send: ["Ask", "提问"],
  promise: [
    "Each answer quotes the document. What the text does not bear out is shown in red.",
    "每条回答均附原文出处；无法在原文中核实的内容以红色标出。",
  ],
  thinking: ["The model is reading…", "模型正在阅读…"],
  noAnswer: ["The model found no answer in the document.", "模型未在文中找到答案。"],
});

export function askTab(side) {
  if (!session.current.model || !may("ROLE_REVIEW")) return null;
  const exchanges = side.remembered("exchanges", () => []);
  const draw = () => [
    side.remembered("question", () => form(side, exchanges)),
    exchanges.map((exchange, index) => answer(side, exchange, index)).reverse(),
  ];
  return { name: "ask", label: sayPanel("ask"), draw };
}

function form(side, exchanges) {
  const label = say("question");
  const input = h("input.grow", {
    placeholder: label,
    "aria-label": label,
    "data-focus": "question",
  });
  function onsubmit(event) {
    event.preventDefault();
    if (!input.value.trim()) return;
    const exchange = { question: input.value.trim(), claims: [], pending: true };
    exchanges.push(exchange);
    input.value = "";
    ask(side, exchange);
  }
  const send = h("button.button.primary", { "data-focus": "send" }, say("send"));
  return h("form.field", { onsubmit }, h("div.row", input, send), h("p.hint", say("promise")));
}

async function ask(side, exchange) {
  const { path, signal } = side.desk;
  side.draw();
  try {
    const body = { question: exchange.question };
    for await (const claim of lines(await request("POST", `${path}/ask`, { body, signal }))) {
      exchange.claims.push(claim);
      side.draw();
    }
  } catch (error) {
    exchange.error = error;
  }
  exchange.pending = false;
  if (!signal.aborted) side.draw();
}

function answer(side, { question, claims, pending, error }, number) {
  return section(
    question,
    claims.map((claim, index) => claimCard(side, claim, `answer ${number} ${index}`)),
    pending && loading(say("thinking")),
    error && errorNotice(error),
    !pending && !error && !claims.length && h("p.item.muted", say("noAnswer")),
  );
}
