// Lets the writer look through a story's earlier versions and removed files, and bring one back.

import { button, dateOf, openDialog } from "./controls.js";
import { attempt, onPress, tell } from "./news.js";
import { putBack } from "./removed.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { essenceOf } from "./store.js";

/** @import {Content, Medium, Stamp, StoryFile} from "./store.js" */
/** @import {Workbench} from "./workbench.js" */

/** @param {Workbench} workshop */
export function offerHistory({ desk, saver, store }) {
  const dialog = find("#history", HTMLDialogElement);
  const list = find(".versions", HTMLElement, dialog);
  const page = find(".version", HTMLElement, dialog);
  const restore = find("#restore", HTMLButtonElement);
  /** @type {(Stamp & {content: Content}) | undefined} */
  let showing;

  /**
   * @param {Stamp} stamp
   * @param {HTMLElement} pressed
   */
  const show = async (stamp, pressed) => {
    for (const other of list.querySelectorAll("button")) other.setAttribute("aria-pressed", String(other === pressed));
    const content = await store.revision(desk.id, stamp.revision);
    if (pressed.getAttribute("aria-pressed") !== "true") return;
    showing = { ...stamp, content };
    restore.disabled = essenceOf(content) === essenceOf(desk.content);
    page.replaceChildren(...compared(content, desk.content));
    const first = page.querySelector("mark");
    page.scrollTop = first ? first.offsetTop - page.clientHeight / 3 : 0;
  };

  /**
   * @param {Stamp} stamp
   * @param {number} place
   */
  const versionItem = (stamp, place) => {
    const item = make("li");
    const pick = item.appendChild(button(place === 0 ? say("history.newest") : dateOf(stamp.changed)));
    pick.addEventListener("click", () => attempt(() => show(stamp, pick)));
    return item;
  };

  /** @param {StoryFile | Medium} file */
  const removedItem = (file) => {
    const item = make("li", "spread");
    const back = button(say("workshop.put-back"), "quiet small", say("history.put-back-named", file.name));
    item.append(
      make("code", "", file.name),
      onPress(back, () => putBack(desk, file).then(() => dialog.close())),
    );
    return item;
  };

  /** @param {Stamp[]} stamps */
  const showVersions = async (stamps) => {
    list.replaceChildren(...stamps.map(versionItem));
    find(".looking", HTMLElement, dialog).hidden = restore.hidden = stamps.length === 0;
    // The newest version is the one on the desk, so the one before it is what the writer came to see.
    const place = Math.min(1, stamps.length - 1);
    if (place >= 0) await show(stamps[place], list.querySelectorAll("button")[place]);
  };

  find("#show-history", HTMLElement).addEventListener("click", () => {
    const { removed } = desk.content;
    const none = find(".empty", HTMLElement, dialog);
    none.hidden = true;
    find(".removed", HTMLElement, dialog).hidden = removed.length === 0;
    find(".removed ul", HTMLElement, dialog).replaceChildren(...removed.map(removedItem));
    showVersions([]);
    openDialog(dialog);
    attempt(async () => {
      await saver.settled();
      const stamps = saver.state === "new" ? [] : await store.history(desk.id);
      none.hidden = stamps.length > 0;
      await showVersions(stamps);
    });
  });
  restore.addEventListener("click", () => {
    if (!showing || !dialog.open) return;
    const { files, media } = showing.content;
    desk.revise({ files, media }, { keep: true });
    dialog.close();
    tell(say("history.restored", dateOf(showing.changed)), "good");
  });
}

/**
 * An earlier version, with the lines and files that the story no longer has picked out.
 * @param {Content} then
 * @param {Content} now
 */
function compared(then, now) {
  const kept = new Set([...now.files.flatMap((file) => file.text.split("\n")), ...now.media.map(({ name }) => name)]);
  /** @type {(heading: string, lines: string[]) => HTMLElement[]} */
  const section = (heading, lines) => {
    const text = make("pre");
    for (const line of lines) text.append(kept.has(line) || !line.trim() ? line : make("mark", "", line), "\n");
    return [make("h3", "", heading), text];
  };
  const media = then.media.map(({ name }) => name);
  return [
    ...then.files.flatMap((file) => section(file.name, file.text.split("\n"))),
    ...(media.length ? section(say("media.title"), media) : []),
  ];
}
