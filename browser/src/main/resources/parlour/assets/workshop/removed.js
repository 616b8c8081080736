// Takes a file out of a story, and puts it back. A removed file is kept with the story for as long as the story is.

import { admit, edit } from "./calls.js";
import { button } from "./controls.js";
import { onPress, tell } from "./news.js";
import { say } from "../site/messages.js";

/** @import {Desk} from "./desk.js" */
/** @import {Medium, StoryFile} from "./store.js" */

/**
 * @param {Desk} desk
 * @param {StoryFile | Medium} file
 */
export async function remove(desk, file) {
  const { id } = desk;
  const rest =
    "text" in file
      ? { files: (await edit(desk.files, { remove: file.name })).files }
      : { media: desk.media.filter((other) => other.name !== file.name) };
  desk.revise({ ...rest, removed: [file, ...desk.content.removed] }, { keep: true });
  const undo = onPress(button(say("workshop.put-back"), "link"), () => desk.id === id && putBack(desk, file));
  tell(say("workshop.removed", file.name), "", undo);
}

/**
 * Puts a removed file back. If a newer file has its name, it takes another.
 * @param {Desk} desk
 * @param {StoryFile | Medium} file
 */
export async function putBack(desk, file) {
  const removed = desk.content.removed.filter((other) => JSON.stringify(other) !== JSON.stringify(file));
  if (removed.length === desk.content.removed.length) return;
  let name;
  if ("text" in file) {
    const edited = await edit(desk.files, { putBack: file.name, text: file.text });
    desk.revise({ files: edited.files, removed });
    name = edited.name;
  } else {
    const medium = await admit(desk.content, file);
    desk.revise({ media: [...desk.media.filter((other) => other.name !== medium.name), medium], removed });
    name = medium.name;
  }
  tell(name === file.name ? say("workshop.is-back", name) : say("workshop.is-back-as", file.name, name), "good");
}
