// The bar above every screen.

import { may, session, signOut } from "../core/api.js";
import { h } from "../core/dom.js";
import { currentScreen } from "../core/router.js";
import { language, switchLanguage, wording } from "../core/wording.js";
import { icon } from "../ui/icons.js";
import { menu } from "../ui/menu.js";
import { SCREENS } from "./index.js";

const say = wording({
  screens: ["Main", "主导航"],
  signOut: ["Sign out", "退出登录"],
  ROLE_SUBMIT: ["Submitter", "提交人"],
  ROLE_REVIEW: ["Reviewer", "审阅人"],
  ROLE_ADMIN: ["Administrator", "管理员"],
});

export function frame() {
  const main = h("main", { tabindex: -1 });
  const bar = h(
    "header.top-bar",
    h("a.brand", { href: "#/inbox" }, h("img", { src: "/console/logo.svg", alt: "" }), "Pincite"),
    h("nav", { "aria-label": say("screens") }, tabs()),
    languageButton(),
    account(),
  );
  return { element: h("div.frame", bar, main), main };
}

export function languageButton() {
  const [lang, name] = language() === "zh" ? ["en", "English"] : ["zh-CN", "中文"];
  return h("button.button.quiet", { lang, onclick: switchLanguage }, icon("globe"), name);
}

function tabs() {
  const { name: shown, under = shown } = currentScreen(SCREENS);
  return SCREENS.filter((screen) => !screen.under && may(screen.role)).map(({ name, title }) =>
    h("a", { href: `#/${name}`, "aria-current": name === under ? "page" : null }, title()),
  );
}

function account() {
  const { name, role, tenant } = session.current;
  const button = h("button.button.quiet", h("span.truncate", name || say(role)), icon("down"));
  const hint = `${tenant} · ${say(role)}`;
  return menu(button, [{ label: say("signOut"), hint, icon: "out", run: signOut }]);
}
