// Asks which version to go on with, when a story was changed in two places at once. Both are already kept.

import { summarise } from "./calls.js";
import { dateOf, openDialog } from "./controls.js";
import { differenceOf } from "./difference.js";
import { onPress, tell } from "./news.js";
import { say } from "../site/messages.js";
import { find } from "../site/page.js";

/** @import {Conflict} from "./saver.js" */
/** @import {Content} from "./store.js" */
/** @import {Workbench} from "./workbench.js" */

const LINES_SHOWN = 8;

/** @param {Workbench} workshop */
export function settleConflicts({ desk, saver, store }) {
  const dialog = find("#conflict", HTMLDialogElement);
  /** @type {Conflict | undefined} */
  let conflict;

  saver.addEventListener("conflict", async (event) => {
    /** @type {Conflict} */
    const { mine, theirs } = /** @type {CustomEvent} */ (event).detail;
    if (mine !== desk.id) return tell(say("history.both-kept", theirs.title));
    conflict = { mine, theirs };
    const { title } = await summarise(desk.files);
    const [here, there] = differingLines(desk.content, theirs.content);
    find(".lead", HTMLElement, dialog).textContent = say("history.changed-elsewhere", title, dateOf(theirs.changed));
    find("#mine pre", HTMLElement).textContent = here;
    find("#theirs pre", HTMLElement).textContent = there;
    openDialog(dialog);
  });

  /** @param {boolean} isMine */
  const goOnWith = async (isMine) => {
    if (!conflict) return;
    const { content } = desk;
    if (!(await saver.settled()) && saver.failure) throw saver.failure;
    if (!(await saver.open(conflict.theirs.id, true))) return dialog.close();
    if (conflict.theirs.deleted) await store.setDeleted(conflict.theirs.id, false);
    if (isMine) desk.revise(content, { keep: true });
    await store.setDeleted(conflict.mine, true);
    dialog.close();
    tell(isMine ? say("history.kept-mine") : say("history.kept-theirs"), "good");
  };
  onPress(find("#mine button", HTMLElement), () => goOnWith(true));
  onPress(find("#theirs button", HTMLElement), () => goOnWith(false));
}

/**
 * The first lines of each version that the other lacks.
 * @param {Content} one
 * @param {Content} other
 */
function differingLines(one, other) {
  const [here, there] = [one, other].map(({ files, media }) => [
    ...files.flatMap((file) => file.text.split("\n")),
    ...media.map(({ name }) => name),
  ]);
  const { start } = differenceOf(here, there);
  return [
    [here, there],
    [there, here],
  ].map(([lines, others]) => {
    const shared = new Set(others);
    const own = lines.filter((line) => !shared.has(line));
    return (own.length ? own : lines.slice(start)).slice(0, LINES_SHOWN).join("\n");
  });
}
