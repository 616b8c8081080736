// The top of the workshop: the story's title, whether it is saved, and Undo and Redo.

import { oneAtATime } from "./asking.js";
import { summarise } from "./calls.js";
import { clearNews } from "./news.js";
import { say } from "../site/messages.js";
import { find } from "../site/page.js";

/** @import {Workbench} from "./workbench.js" */

const PAUSE_BEFORE_TITLE = 200;

/** @param {Workbench} workshop */
export function showToolbar({ desk, saver, store }) {
  const root = find("#workshop", HTMLElement);
  const [undo, redo] = [find("#undo", HTMLElement), find("#redo", HTMLElement)];
  const state = find("#save-state", HTMLElement);
  const trouble = find("#not-saved", HTMLElement);
  const showTitle = oneAtATime(async () => {
    find("#story-title", HTMLElement).textContent = (await summarise(desk.files)).title;
  });

  const update = (/** @type {Event} */ event) => {
    // A disabled button would drop the keyboard's focus at the last step back.
    undo.setAttribute("aria-disabled", String(!desk.canUndo));
    redo.setAttribute("aria-disabled", String(!desk.canRedo));
    showTitle(event.type === "opened" ? 0 : PAUSE_BEFORE_TITLE);
  };
  desk.addEventListener("change", update);
  desk.addEventListener("opened", update);

  saver.addEventListener("state", () => {
    const words = {
      new: say("workshop.not-begun"),
      saved: store.saved,
      saving: say("workshop.saving"),
      failed: say("workshop.not-saved"),
    };
    state.dataset.state = saver.state;
    state.textContent = words[saver.state];
    const isWaiting = saver.failure?.status === 0 && saver.outbox.isWrittenDown;
    const reason = saver.state !== "failed" ? "" : isWaiting ? say("workshop.waiting") : (saver.failure?.message ?? "");
    if (trouble.textContent !== reason) trouble.textContent = reason;
    if (document.querySelector("#news span")?.textContent === reason) clearNews();
  });

  undo.addEventListener("click", () => desk.idle().then(() => desk.undo()));
  redo.addEventListener("click", () => desk.idle().then(() => desk.redo()));
  document.addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key))
      return;
    // A dialog's fields, a comment and an answer in play are no part of the story, and have the browser's own undo.
    const elsewhere = "dialog, #play, #story-notes, [data-notes], .ace_search";
    if (!root.offsetParent || (event.target instanceof Element && event.target.closest(elsewhere))) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo).click();
  });
}
