// Moves the drafts that Parlour 1.0 kept in local storage into this browser's store.

import { Refused } from "./asking.js";
import { summarise } from "./calls.js";
import { recallJson, remember } from "../site/storage.js";
import { contentOf, newId } from "./store.js";

/** @import {Content, Store, StoryFile} from "./store.js" */

const DRAFT_KEY = "parlour.draft";
const EARLIER_KEY = "parlour.earlier-drafts";

/**
 * The old copies go only once every one of them has been stored.
 * @param {Store} store
 * @returns {Promise<{id: string, journal: string, content: Content} | undefined>} the one that was being written
 */
export async function moveReleasedDrafts(store) {
  const [current, earlier] = [recallJson(DRAFT_KEY), recallJson(EARLIER_KEY)];
  const drafts = [...(Array.isArray(earlier) ? earlier.reverse() : []), current].filter(isDraft);
  let id = newId();
  try {
    for (const { files } of drafts) {
      id = newId();
      await store.save({ id, base: 0, content: contentOf(files), keepBase: false, ...(await summarise(files)) });
    }
    if (drafts.length) [DRAFT_KEY, EARLIER_KEY].forEach((key) => remember(key, undefined));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    id = newId();
  }
  return isDraft(current) ? { id, journal: current.journal ?? "", content: contentOf(current.files) } : undefined;
}

/**
 * @param {any} kept
 * @returns {kept is {files: StoryFile[], journal?: string}}
 */
function isDraft(kept) {
  const isFile = (/** @type {any} */ file) => typeof file?.name === "string" && typeof file.text === "string";
  return Array.isArray(kept?.files) && kept.files.length > 0 && kept.files.every(isFile);
}
