// The console's entry: sign in, draw the frame, then show the screen that the address names.

import { session, whenSignedOut, resumeSession } from "./core/api.js";
import { fill } from "./core/dom.js";
import { stopScreen, showScreen } from "./core/router.js";
import { whenLanguageChanges } from "./core/wording.js";
import { frame } from "./screens/frame.js";
import { SCREENS } from "./screens/index.js";
import { signInPage } from "./screens/sign-in.js";
import { failure } from "./ui/states.js";

const app = document.getElementById("app");

function draw() {
  stopScreen();
  if (session.current) {
    const { element, main } = frame();
    fill(app, element);
    showScreen(SCREENS, main);
  } else {
    fill(app, signInPage(draw));
  }
}

async function start() {
  try {
    await resumeSession();
    draw();
  } catch (error) {
    fill(app, failure(error, start));
  }
}

whenSignedOut(draw);
whenLanguageChanges(draw);
addEventListener("hashchange", draw);
// A file dropped beside a drop zone would replace the console with that file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => event.dataTransfer.files.length && event.preventDefault());
start();
