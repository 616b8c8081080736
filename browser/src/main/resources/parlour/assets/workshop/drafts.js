// Keeps the story being written, and the few before it, in this browser. The server stores none of it.

/** @typedef {{name: string, text: string}} StoryFile */
/**
 * @typedef {object} Draft
 * @property {number} version
 * @property {StoryFile[]} files the main file first
 * @property {boolean} [edited] whether it differs from the starter or the copy that it began as
 * @property {string} [journal] the game in the play pane
 */

export const DRAFT_KEY = "parlour.draft";
const EARLIER_KEY = "parlour.earlier-drafts";
const MOST_EARLIER = 10;

/** @param {StoryFile[]} files the form in which the server takes a story */
export function toJson(files) {
  return JSON.stringify({ version: 1, files });
}

/** @returns {Draft | undefined} */
export function keptDraft() {
  const kept = read(DRAFT_KEY);
  return isDraft(kept) ? kept : undefined;
}

/**
 * @param {Omit<Draft, "version">} draft
 * @returns {boolean} false if the browser is full or keeps nothing
 */
export function keep(draft) {
  return write(DRAFT_KEY, { version: 1, ...draft });
}

/** @returns {Draft[]} newest first */
export function earlierDrafts() {
  const kept = read(EARLIER_KEY);
  return Array.isArray(kept) ? kept.filter(isDraft) : [];
}

/**
 * Adds a story to the earlier ones.
 * @param {StoryFile[]} files
 * @returns {boolean} false if there was no room
 */
export function putBy(files) {
  const draft = { version: 1, files, edited: true };
  return write(EARLIER_KEY, [draft, ...earlierBut(files)].slice(0, MOST_EARLIER));
}

/** @param {StoryFile[]} files a story that is being written again, and so is no longer an earlier one */
export function takeBack(files) {
  write(EARLIER_KEY, earlierBut(files));
}

/** @param {StoryFile[]} files */
export function titleOf(files) {
  return /^\s*#\s*title\s*:\s*(\S.*)$/im.exec(files[0].text)?.[1].trim() ?? files[0].name.replace(/\.ink$/i, "");
}

/** @param {StoryFile[]} files */
function earlierBut(files) {
  const json = toJson(files);
  return earlierDrafts().filter((draft) => toJson(draft.files) !== json);
}

/**
 * @param {any} kept
 * @returns {kept is Draft}
 */
function isDraft(kept) {
  const isFile = (/** @type {any} */ file) => typeof file?.name === "string" && typeof file.text === "string";
  return Array.isArray(kept?.files) && kept.files.length > 0 && kept.files.every(isFile);
}

/**
 * @param {string} key
 * @returns {unknown}
 */
function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
