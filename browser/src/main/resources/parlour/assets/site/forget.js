// "I'm finished": leaves nothing of one child for the next, in this tab, in other tabs, behind Back or in storage.
// The server changes the cookie that names whose sitting this is, and a page made for another sitting throws itself away.

import { forgetLanguage } from "./language.js";
import { say } from "./messages.js";
import { post } from "./page.js";
import { emptyStorage, emptyTabStorage } from "./storage.js";

const ROLL_CALL_MILLIS = 300;
const SAVE_PATIENCE_MILLIS = 10_000;

const otherTabs = new BroadcastChannel("forget");
const sitting = document.querySelector("meta[name=sitting]")?.getAttribute("content");
/** @type {(() => Promise<unknown>)[]} */
const savers = [];
let finishing = false;
let forgotten = false;

/**
 * Makes "I'm finished", pressed in any tab, wait for this page's unsaved work.
 * @param {() => Promise<unknown>} save rejects if the work could not be saved, and the child is then asked
 */
export function beforeFinishing(save) {
  savers.push(save);
}

/** @returns {Promise<boolean>} whether all of this page's work is saved */
function saveHere() {
  return Promise.all(savers.map(async (save) => save())).then(
    () => true,
    () => false,
  );
}

/** @returns {Promise<boolean>} whether every tab that has work has saved it in time */
async function saveEverywhere() {
  let waiting = 0;
  let saved = true;
  const count = (/** @type {MessageEvent} */ { data }) => {
    waiting += data === "saving" ? 1 : data === "saved" || data === "unsaved" ? -1 : 0;
    saved &&= data !== "unsaved";
  };
  otherTabs.addEventListener("message", count);
  otherTabs.postMessage("save");
  void answerRollCall((data) => count(new MessageEvent("message", { data })));
  const deadline = Date.now() + SAVE_PATIENCE_MILLIS;
  do {
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MILLIS));
  } while (waiting > 0 && Date.now() < deadline);
  otherTabs.removeEventListener("message", count);
  return saved && waiting === 0;
}

/** @param {(state: string) => void} tell */
async function answerRollCall(tell) {
  if (savers.length === 0) return;
  tell("saving");
  tell((await saveHere()) ? "saved" : "unsaved");
}

/** @param {HTMLFormElement} form */
async function finish(form) {
  const isSignedIn = document.querySelector("meta[name=pupil]") !== null;
  if (!confirm(isSignedIn ? say("site.finish.sign-out") : say("site.finish.question"))) return;
  if (!(await saveEverywhere()) && !confirm(say("site.finish.unsaved"))) return;
  const response = await post(form.action).catch(() => undefined);
  if (!response?.ok) return alert(response?.status === 403 ? (await response.json()).error : say("site.finish.failed"));
  blank();
  otherTabs.postMessage("forget");
  forgetLanguage();
  await emptyStorage();
  location.replace("/?finished");
}

/** Takes the page out of sight, and keeps its scripts from saving it again or asking to stay. */
function blank() {
  forgotten = true;
  dispatchEvent(new Event("forget"));
  document.body.hidden = true;
  document.title = "Parlour";
  emptyTabStorage();
}

function leaveIfStale() {
  const current = /(?:^|; )parlour-sitting=([^;]*)/.exec(document.cookie)?.[1];
  if (current && current !== sitting) leave();
}

function leave() {
  if (forgotten) return;
  blank();
  // A projector or the controls may be open on the same computer, and show nothing of a child's own.
  location.replace(location.pathname.startsWith("/rooms/") ? location.pathname : "/");
}

addEventListener(
  "submit",
  (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement && "forgets" in form.dataset)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (finishing) return;
    finishing = true;
    void finish(form).finally(() => (finishing = false));
  },
  true,
);

otherTabs.addEventListener("message", ({ data }) => {
  if (data === "save") void answerRollCall((state) => otherTabs.postMessage(state));
  if (data === "forget") leave();
});

// A tab that was asleep, or a page behind Back, has heard nothing.
for (const type of ["pageshow", "focus", "visibilitychange", "storage", "beforeunload", "pagehide"]) {
  addEventListener(
    type,
    (event) => {
      if (type !== "beforeunload" && type !== "pagehide") leaveIfStale();
      if (forgotten) event.stopImmediatePropagation();
    },
    true,
  );
}
leaveIfStale();
