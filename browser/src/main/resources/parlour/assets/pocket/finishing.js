// "I'm finished" with no server. A web host or a disk shares its storage with other pages, so only Parlour's is cleared.

import { say } from "../site/messages.js";
import { find } from "../site/page.js";
import { emptyDatabase, keysStarting, remember } from "../site/storage.js";

const otherTabs = new BroadcastChannel("forget");

/** Keeps this page from saving its story again. */
function stop() {
  dispatchEvent(new Event("forget"));
  document.body.hidden = true;
  for (const key of keysStarting("parlour", "sessionStorage")) remember(key, undefined, "sessionStorage");
}

function startAgain() {
  location.hash = "";
  location.reload();
}

find("#finish", HTMLElement).addEventListener("click", async () => {
  if (!confirm(say("pocket.finish.question"))) return;
  stop();
  otherTabs.postMessage("stop");
  await emptyDatabase().catch(() => {});
  for (const key of keysStarting("parlour")) remember(key, undefined);
  otherTabs.postMessage("start");
  startAgain();
});
otherTabs.addEventListener("message", ({ data }) => (data === "stop" ? stop() : data === "start" && startAgain()));
