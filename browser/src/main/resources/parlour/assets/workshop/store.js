// What the workshop asks of a place that keeps drafts: this browser, or a class on the server. A store only stores.
// Holding on to unsent work, trying again and settling conflicts are done once, for every store, in saver.js.

/** @typedef {{name: string, text: string}} StoryFile */
/** @typedef {{name: string, hash: string, type: string, size: number}} Medium a picture or sound, by its SHA-256 */
/**
 * A story as it is stored. It is never changed in place.
 * @typedef {object} Content
 * @property {number} version
 * @property {StoryFile[]} files the main file first
 * @property {Medium[]} media
 * @property {(StoryFile | Medium)[]} removed files that can be put back, the last removed first
 * @property {string} [library] the name of the library's story that this began as, or was last saved as
 */
/** @typedef {{title: string, opening: string}} Summary */
/** @typedef {{revision: number, changed: number}} Stamp `changed` is in milliseconds since 1970 */
/** @typedef {Summary & Stamp & {id: string, deleted: boolean}} Listed */
/** @typedef {Listed & {content: Content}} Draft */
/**
 * @typedef {object} Change
 * @property {string} id 32 hexadecimal digits, chosen by the browser
 * @property {number} base the revision that this one replaces, or 0 for a new story
 * @property {Content} content
 * @property {boolean} keepBase whether the revision that it replaces must stay in the history
 */
/**
 * Each method rejects with a `Refused` when it fails.
 * @typedef {object} Store
 * @property {string} name whose stories these are, so that unsent work goes only to its own store
 * @property {string} where tells the writer where their stories are kept
 * @property {string} saved tells the writer that the story is saved
 * @property {() => Promise<Listed[]>} list every story, deleted ones too
 * @property {(id: string) => Promise<Draft | undefined>} open
 * @property {(change: Change & Summary) => Promise<{revision: number} | {conflict: Draft}>} save resolves only once
 *   the change is safe. It conflicts if the story has moved on from its base. Saving brings a deleted story back.
 * @property {(id: string) => Promise<Stamp[]>} history newest first
 * @property {(id: string, revision: number) => Promise<Content>} revision
 * @property {(id: string, deleted: boolean) => Promise<void>} setDeleted
 * @property {(id: string) => Promise<void>} [erase] deletes for good, where the writer may
 * @property {(hash: string, blob: Blob) => Promise<void>} putMedium comes before the first save that names the hash
 * @property {(hash: string) => Promise<Blob>} medium
 */

/** The version of `Content`. The first had only files. */
export const VERSION = 2;

/**
 * @param {StoryFile[]} files
 * @param {Medium[]} [media]
 * @returns {Content}
 */
export function contentOf(files, media = []) {
  return { version: VERSION, files, media, removed: [] };
}

/** @param {Content} content */
export function hashesIn({ media, removed }) {
  return [...media, ...removed].flatMap((file) => ("hash" in file ? [file.hash] : []));
}

/**
 * Text that two stories share exactly when they have the same files.
 * @param {Content} content
 */
export function essenceOf({ files, media }) {
  return JSON.stringify([files.map((file) => [file.name, file.text]), media.map((file) => [file.name, file.hash])]);
}

/** An id for a story. `crypto.randomUUID` is withheld from plain HTTP. */
export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
