// The workshop of a pupil who is signed in: its stories are kept in the class, and have their tasks and comments.

import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { openWorkshop } from "../workshop/workshop.js";
import { classStore } from "./class-store.js";
import { answerForUnsent } from "./leftovers.js";
import { Notes } from "./notes.js";

const isNew = new URLSearchParams(location.search).has("new");
answerForUnsent();
const workshop = await openWorkshop(classStore());
const { desk, saver } = workshop;
if (isNew) await workshop.startAfresh();

const root = find("#workshop", HTMLElement);
const [brief, others] = [make("div"), make("div")];
brief.dataset.brief = others.dataset.otherNotes = "";
find("#story-notes", HTMLElement).append(brief, others);
const notes = new Notes(
  root,
  () => (saver.state === "new" ? "" : `/me/works/${desk.id}/comments`),
  async (form) => (form.id !== "hand-in" || (await saver.settled()) ? undefined : say("classes.handIn.unsaved")),
);

async function showAfresh() {
  notes.clear();
  await notes.refresh();
  brief.querySelector("details")?.setAttribute("open", "");
}

desk.addEventListener("opened", showAfresh);
root.addEventListener("cards-drawn", () => notes.draw());
saver.addEventListener("state", () => {
  // Only the server knows where a comment goes after a rename, and whether a hand-in is out of date.
  if (saver.state === "saved" && (notes.exist || !brief.querySelector("#hand-it-in"))) notes.refresh();
});
addEventListener("focus", () => saver.state === "failed" && saver.settled());
addEventListener("signed-out", (event) => saver.outbox.isWrittenDown || event.preventDefault());
showAfresh();
