// The one way that stories come into the workshop. Each becomes a story of its own, and replaces nothing.

import { edit, summarise, unpack } from "./calls.js";
import { button } from "./controls.js";
import { BadInput } from "../engine/calls.js";
import { bytesOf } from "../engine/page-data.js";
import { listOf, onPress, reasonOf, tell } from "./news.js";
import { say } from "../site/messages.js";
import { contentOf } from "./store.js";
import { bytesIn, tidied } from "./tidying.js";

/** @import {Whole} from "./calls.js" */
/** @import {Content, Medium} from "./store.js" */
/** @import {Workbench} from "./workbench.js" */

const MOST_MEGABYTES = 64;

/**
 * Opens files that were chosen or dropped together.
 * @param {Workbench} workshop
 * @param {File[]} chosen
 */
export async function openFiles(workshop, chosen) {
  const { desk } = workshop;
  if (chosen.reduce((sum, file) => sum + file.size, 0) > MOST_MEGABYTES << 20) {
    throw new BadInput(say("drafts.too-much-to-open", MOST_MEGABYTES));
  }
  const packed = await Promise.all(chosen.map(async (file) => ({ name: file.name, bytes: await read(file) })));
  const { stories, parts, notes } = await unpack(packed, desk.files);
  for (const { name, text } of parts) {
    const others = desk.files.filter((file) => file.name !== name);
    desk.change((await edit(others, { putBack: name, text })).files);
  }
  if (parts.length)
    return tell(say("drafts.joined", parts.map(({ name }) => name).join(", ")), "good", ...listOf(notes));
  const contents = [];
  for (const story of stories) contents.push(await takeIn(workshop, story, notes, true));
  await begin(workshop, contents, notes);
}

/**
 * @param {Workbench} workshop
 * @param {string} name
 */
export async function copyFromLibrary(workshop, name) {
  const { files, media } = await workshop.surroundings.libraryStory(name);
  /** @type {string[]} */
  const notes = [];
  const story = { files, media: media.map((medium) => ({ name: medium.name, bytes: bytesOf(medium.data) })) };
  await begin(workshop, [{ ...(await takeIn(workshop, story, notes, false)), library: name }], notes);
}

/**
 * Keeps a story's pictures and sounds, and adds a note on each that had to be changed or left out.
 * @param {Workbench} workshop
 * @param {Whole} story
 * @param {string[]} notes
 * @param {boolean} tidies false for the library's own pictures, which saving the story again would replace
 */
async function takeIn(workshop, { files, media }, notes, tidies) {
  /** @type {Medium[]} */
  const kept = [];
  for (const { name, bytes } of media) {
    try {
      const tidy = tidies ? await tidied(new File([bytes], name), true) : { bytes, shrunk: false };
      kept.push(await workshop.media.add({ files, media: kept }, { name, bytes: tidy.bytes }));
      if (tidy.shrunk) notes.push(say("media.shrunk", name));
    } catch (error) {
      notes.push(say("media.left-out", name, reasonOf(error)));
    }
  }
  return contentOf(files, kept);
}

/**
 * @param {Workbench} workshop
 * @param {Content[]} contents
 * @param {string[]} notes
 */
async function begin(workshop, contents, notes) {
  const { desk, saver } = workshop;
  const earlier = saver.state === "new" ? "" : desk.id;
  const [first] = contents.map((content) => saver.add(content));
  await workshop.turnTo(first);
  const { title } = await summarise(contents[0].files);
  const news = contents.length > 1 ? say("drafts.opened-several", contents.length, title) : say("drafts.opened", title);
  const back = onPress(button(say("drafts.go-back"), "link"), () => workshop.turnTo(earlier));
  tell(news, notes.length ? "" : "good", ...(earlier ? [back] : []), ...listOf(notes));
}

/** @param {File} file which may turn out to be a folder, or to have gone */
function read(file) {
  return bytesIn(file).catch(() => {
    throw new BadInput(say("drafts.unreadable", file.name));
  });
}
