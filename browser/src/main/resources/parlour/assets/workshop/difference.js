// Where two versions of a text differ.

/** @import {StoryFile} from "./store.js" */

/**
 * The one stretch outside which two sequences are the same.
 * @param {string | string[]} old
 * @param {string | string[]} now
 */
export function differenceOf(old, now) {
  let [start, oldEnd, newEnd] = [0, old.length, now.length];
  while (start < oldEnd && start < newEnd && old[start] === now[start]) start++;
  while (oldEnd > start && newEnd > start && old[oldEnd - 1] === now[newEnd - 1])
    [oldEnd, newEnd] = [oldEnd - 1, newEnd - 1];
  return { start, oldEnd, newEnd };
}

/**
 * Where a line of an earlier version of a story is now, or else the nearest place to where it was.
 * @param {StoryFile[]} then
 * @param {StoryFile[]} now
 * @param {string} name
 * @param {number} line counted from 1
 */
export function lineNow(then, now, name, line) {
  const [old, lines] = [then, now].map((files) => files.find((file) => file.name === name)?.text.split("\n") ?? []);
  const { start, oldEnd, newEnd } = differenceOf(old, lines);
  if (line <= start) return line;
  if (line > oldEnd) return line + newEnd - oldEnd;
  // Between two edits, the third line that said "-> END" is most likely still the third.
  const alike = (/** @type {string[]} */ all) =>
    all.flatMap((text, place) => (text === old[line - 1] ? [place + 1] : []));
  return alike(lines)[alike(old).indexOf(line)] ?? Math.max(1, Math.min(line, newEnd));
}
