// The workshop as a server offers it: with drawn maps, the library, and rooms.

import { answered } from "./asking.js";
import { BrowserStore } from "./browser-store.js";
import { attempt } from "./news.js";
import { copyFromLibrary } from "./opening.js";
import { moveReleasedDrafts } from "./released-drafts.js";
import { offerSharing } from "./sharing.js";
import { beforeFinishing } from "../site/forget.js";
import { post } from "../site/page.js";
import { Workbench } from "./workbench.js";

/** @import {Store} from "./store.js" */

const AS_JSON = { headers: { Accept: "application/json" } };

/**
 * Opens the workshop, at the story that its address asks for: `story` is an id in the store, `from` a name in the
 * library, and `open` the address of a file on this site.
 * @param {Store} [store] where stories are kept, if not in this browser
 */
export async function openWorkshop(store) {
  const browser = new BrowserStore();
  const workshop = new Workbench(store ?? browser, {
    guests: store && browser,
    libraryStory: async (name) => (await answered(fetch(`/workshop/copy/${encodeURIComponent(name)}`, AS_JSON))).json(),
    drawChart: async (chart, title) => (await answered(post("/workshop/map", { chart, title }))).text(),
  });
  offerSharing(workshop);
  beforeFinishing(async () => {
    if (!(await workshop.saver.settled()) || workshop.saver.outbox.hasOthersWork) throw new Error("Not saved");
  });

  const { story, from, open } = Object.fromEntries(new URLSearchParams(location.search));
  // A reload must find the story as it is by then, and not another fresh copy.
  history.replaceState(history.state, "", location.pathname);
  const released = await moveReleasedDrafts(browser);
  await workshop.start(story ? { id: story } : store ? undefined : released);
  if (from) await attempt(() => copyFromLibrary(workshop, from));
  else if (open) await attempt(async () => workshop.take([await fileAt(open)]));
  return workshop;
}

/** @param {string} address */
async function fileAt(address) {
  const response = await answered(fetch(address, { ...AS_JSON, mode: "same-origin" }));
  const name = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([await response.blob()], name ?? address.replace(/^.*\//, ""));
}
