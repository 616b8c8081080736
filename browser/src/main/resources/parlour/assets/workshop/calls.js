// The calls that the workshop makes of the engine's `WorkshopCalls`. They have a worker to themselves, which never plays
// or checks a story, so they are quick however a story runs away.

import { EngineWorker } from "../engine/calls.js";

/** @import {Content, Medium, StoryFile, Summary} from "./store.js" */
/** @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} Packed */
/** @typedef {Packed | {description: string, bytes: Uint8Array<ArrayBuffer>}} Arriving */
/** @typedef {{files: StoryFile[], media: Packed[]}} Whole a story with the bytes of its pictures and sounds */

const worker = new EngineWorker();

/**
 * @param {string} name
 * @param {unknown} [request]
 * @returns {Promise<any>}
 */
export function ask(name, request) {
  return worker.call(name, request);
}

/**
 * Starts a worker for slow work now, since none can start while the server is away. If even now is too late, the work
 * shares this one.
 * @returns {typeof ask}
 */
export function startWorker() {
  const own = new EngineWorker();
  const ready = hasStarted(own);
  return async (name, request) => ((await ready) ? own : worker).call(name, request);
}

/** @param {EngineWorker} other */
export function hasStarted(other) {
  return other.call("language.wordings", []).then(
    () => true,
    () => false,
  );
}

/** @returns {Promise<StoryFile[]>} */
export function starter() {
  return ask("workshop.starter");
}

/**
 * @param {StoryFile[]} files
 * @returns {Promise<Summary & {author: string, fileName: string}>}
 */
export function summarise(files) {
  return ask("workshop.summarise", { files });
}

/**
 * @param {Packed[]} chosen
 * @param {StoryFile[]} files the story that is open
 * @returns {Promise<{stories: Whole[], parts: StoryFile[], notes: string[]}>} parts are files that it was missing
 */
export function unpack(chosen, files) {
  return ask("workshop.unpack", { chosen, files });
}

/**
 * @param {Whole[]} stories
 * @returns {Promise<Uint8Array<ArrayBuffer>>} a zip
 */
export function pack(stories) {
  return ask("workshop.pack", stories);
}

/**
 * The story with one change made to its files.
 * @param {StoryFile[]} files
 * @param {{add: string, text: string} | {putBack: string, text: string} | {rename: string, to: string} |
 *   {remove: string} | {title: string, author: string}} change
 * @returns {Promise<{files: StoryFile[], name: string}>} the name is that of the file that was changed
 */
export function edit(files, change) {
  return ask("workshop.edit", { files, ...change });
}

/**
 * @param {Uint8Array} start the first bytes of a file
 * @returns {Promise<string>} its media type, or nothing if it is neither a picture nor a sound
 */
export function sniff(start) {
  return ask("workshop.sniff", start);
}

/**
 * @param {Uint8Array} bytes
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export function withoutMetadata(bytes) {
  return ask("workshop.withoutMetadata", bytes);
}

/**
 * Refuses a picture or sound that a story has no room for.
 * @param {Pick<Content, "files" | "media">} story
 * @param {Arriving | Medium} medium
 * @returns {Promise<Medium>} with a name that is free, or the story's own if it has these bytes
 */
export function admit({ files, media }, medium) {
  return ask("workshop.admit", { files, media, ...medium });
}

/**
 * @param {{name: string, description: string}} medium
 * @returns {Promise<string>} the line of ink that shows or plays it
 */
export function tagFor(medium) {
  return ask("workshop.tagFor", medium);
}
