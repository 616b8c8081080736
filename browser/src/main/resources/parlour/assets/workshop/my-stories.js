// "My stories": every story in the store, those that were deleted, and the ways to begin another.

import { button, dateOf, onChosen, openDialog } from "./controls.js";
import { downloadAll } from "./downloads.js";
import { attempt, onPress, tell } from "./news.js";
import { copyFromLibrary } from "./opening.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { hashesIn } from "./store.js";

/** @import {Listed, Store} from "./store.js" */
/** @import {Workbench} from "./workbench.js" */

/**
 * @param {Workbench} workshop
 * @param {Store} [guests] this browser's own store, if the writer's stories are kept somewhere else
 */
export function offerStories(workshop, guests) {
  const { desk, saver, store } = workshop;
  const dialog = find("#my-stories", HTMLDialogElement);
  const heading = find("h2", HTMLElement, dialog);
  const chooser = find("#chosen-files", HTMLInputElement);

  /** @type {(element: HTMLElement, task: () => Promise<unknown>) => HTMLElement} */
  const closing = (element, task) => onPress(element, () => task().then(() => dialog.close()));

  /** @type {(key: string, story: Listed, task: () => Promise<unknown>) => HTMLElement} */
  const action = (key, story, task) =>
    onPress(button(say(key), "quiet small", say("drafts.action", say(key), story.title)), async () => {
      await task();
      await draw();
      if (!dialog.contains(document.activeElement)) heading.focus();
    });

  /** @param {Listed} story */
  const keptItem = (story) => {
    const open = closing(button(story.title, "link"), () => workshop.turnTo(story.id));
    const item = itemFor(
      story,
      open,
      action("drafts.delete", story, () => discard(story)),
    );
    if (story.id === desk.id) item.setAttribute("aria-current", "true");
    return item;
  };

  /** @param {Listed} story */
  const deletedItem = (story) => {
    const erase = async () => confirm(say("drafts.erase-question", story.title)) && store.erase?.(story.id);
    const back = action("drafts.bring-back", story, () => store.setDeleted(story.id, false));
    return itemFor(story, story.title, back, ...(store.erase ? [action("drafts.erase", story, erase)] : []));
  };

  /** @param {Listed} story */
  const guestItem = (story) =>
    itemFor(
      story,
      story.title,
      action("drafts.bring-in", story, () => bringIn(story)),
    );

  /** @param {Listed} story */
  const discard = async (story) => {
    if (!(await saver.settled()) && saver.failure && saver.outbox.find(story.id)) throw saver.failure;
    await store.setDeleted(story.id, true);
    if (story.id === desk.id) await workshop.turnToNewest();
    find("#deleted", HTMLDetailsElement).open = true;
  };

  /** @param {Listed} story */
  const bringIn = async (story) => {
    const draft = await guests?.open(story.id);
    if (!guests || !draft) return;
    for (const hash of hashesIn(draft.content)) await saver.outbox.hold(hash, await guests.medium(hash));
    saver.add(draft.content);
    await guests.setDeleted(story.id, true);
    tell(say("drafts.brought-in", story.title), "good");
  };

  const draw = async () => {
    const unsent = await saver.listUnsent();
    fill("#kept", unsent, keptItem);
    const stored = (await store.list()).filter((story) => !unsent.some(({ id }) => id === story.id));
    fill("#kept", [...unsent, ...stored.filter((story) => !story.deleted)], keptItem);
    fill(
      "#deleted",
      stored.filter((story) => story.deleted),
      deletedItem,
    );
    fill(
      "#guests",
      ((await guests?.list()) ?? []).filter((story) => !story.deleted),
      guestItem,
    );
  };

  find("#where", HTMLElement).textContent = store.where;
  find("#show-stories", HTMLElement).addEventListener("click", () => {
    openDialog(dialog);
    attempt(draw);
  });
  closing(find("#new-story", HTMLElement), () => workshop.startAfresh());
  onPress(find("#download-all", HTMLElement), () => downloadAll(workshop));
  find("#open", HTMLElement).addEventListener("click", () => chooser.click());
  onChosen(chooser, (files) => {
    dialog.close();
    return attempt(() => workshop.take(files));
  });
  for (const chip of dialog.querySelectorAll("button")) {
    const name = chip.dataset.library;
    if (name) closing(chip, () => copyFromLibrary(workshop, name));
  }
}

/**
 * @param {string} section
 * @param {Listed[]} stories
 * @param {(story: Listed) => HTMLElement} toItem
 */
function fill(section, stories, toItem) {
  const newestFirst = [...stories].sort((one, other) => other.changed - one.changed);
  find(`${section} ul`, HTMLElement).replaceChildren(...newestFirst.map(toItem));
  find(section, HTMLElement).hidden = stories.length === 0;
}

/**
 * @param {Listed} story
 * @param {HTMLElement | string} title
 * @param {HTMLElement[]} actions
 */
function itemFor(story, title, ...actions) {
  const [item, heading, foot] = [make("li", "card"), make("b"), make("div", "spread")];
  const opening = make("p", "", story.opening);
  heading.dir = opening.dir = "auto";
  heading.append(title);
  foot.append(make("span", "hint", dateOf(story.changed)), ...actions);
  item.append(heading, opening, foot);
  return item;
}
