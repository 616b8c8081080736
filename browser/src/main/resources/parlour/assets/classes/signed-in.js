// What every page does for a pupil who is signed in: it sees that their work is sent, and leaves the screen once their
// sign-in has ended, by lying idle or by a new card.

import { beforeFinishing } from "../site/forget.js";
import { find } from "../site/page.js";
import { sendLeftovers } from "./leftovers.js";
import { every, peek } from "./polling.js";

const pupil = find("meta[name=pupil]", HTMLMetaElement).content;

async function leaveIfSignedOut() {
  const response = await peek("/me/who");
  const isOver = response?.status === 401 || (response?.ok && (await response.json()).pupil !== pupil);
  // A page with work that only it holds can stay, by cancelling this.
  if (isOver && dispatchEvent(new Event("signed-out", { cancelable: true }))) location.replace("/me");
}

every(60, leaveIfSignedOut);
addEventListener("pageshow", (event) => event.persisted && leaveIfSignedOut());
beforeFinishing(async () => {
  if (!(await sendLeftovers())) throw new Error("Not saved");
});
addEventListener("load", sendLeftovers);
every(20, sendLeftovers);
