// Trades an API key for a session cookie. The console never keeps the key.

import { signIn } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { setTitle } from "../core/router.js";
import { wording } from "../core/wording.js";
import { field } from "../ui/controls.js";
import { errorNotice, notice } from "../ui/states.js";
import { action } from "../ui/toasts.js";
import { languageButton } from "./frame.js";

const say = wording({
  signIn: ["Sign in", "登录"],
  promise: ["Every claim, with the page it came from.", "每一项结论，都有原文出处。"],
  premises: [
    "Contracts, invoices and reports are read on your own machines. Nothing leaves the building.",
    "合同、发票与报告均在本地审阅，数据不出内网。",
  ],
  key: ["API key", "API 密钥"],
  hint: [
    "Ask your administrator for one. A new server prints its first key when it starts.",
    "请向管理员索取。服务器首次启动时会显示第一个密钥。",
  ],
  refused: ["This key is unknown or was revoked.", "密钥不存在或已被吊销。"],
});

export function signInPage(onSignedIn) {
  const key = h("input", { type: "password", required: true, autocomplete: "current-password" });
  const problem = h("div");
  const onsubmit = action(async () => {
    try {
      await signIn(key.value.trim());
      onSignedIn();
    } catch (error) {
      const refused = error.reason === "KEY_INVALID";
      fill(problem, refused ? notice("bad", say("refused")) : errorNotice(error));
      key.select();
    }
  });
  setTitle(say("signIn"));
  queueMicrotask(() => key.focus());
  return h(
    "main.sign-in",
    h(
      "section.sign-in-cover",
      h("span.brand", h("img", { src: "/console/logo.svg", alt: "" }), "Pincite"),
      h("div", h("p.promise", say("promise")), h("p", say("premises"))),
    ),
    h(
      "section.sign-in-form",
      languageButton(),
      h(
        "form.stack",
        { onsubmit },
        h("h1", say("signIn")),
        field(say("key"), key, say("hint")),
        problem,
        h("button.button.primary", say("signIn")),
      ),
    ),
  );
}
