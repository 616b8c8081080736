// The row of a story's files above the editor: adding, renaming and removing them, and opening and downloading them.

import { answered, linkButton, tell, tellOf } from "./asking.js";
import { toJson } from "./drafts.js";
import { find, make, post } from "../site/page.js";

/** @typedef {import("./drafts.js").StoryFile} StoryFile */
/** @typedef {import("./editor.js").Editor} Editor */

const MOST_FILES = 100;

/**
 * @param {Editor} editor
 * @param {(files: StoryFile[]) => void} change puts changed files of the same story in the editor
 */
export function offerFiles(editor, change) {
  const dialog = find("#naming", HTMLDialogElement);
  const input = find("#file-name", HTMLInputElement);
  const fault = find("[role=alert]", HTMLElement, dialog);
  const remove = find("#remove-file", HTMLElement);
  let renaming = "";

  /** @param {string} name the file to rename, or empty for a new one */
  const askName = (name) => {
    renaming = input.value = name;
    fault.hidden = true;
    remove.hidden = !name || name === editor.names[0];
    dialog.showModal();
    input.select();
  };
  editor.addEventListener("files", () => showTabs(editor));
  find("#add-file", HTMLElement).addEventListener("click", () => askName(""));
  find("#change-file", HTMLElement).addEventListener("click", () => askName(editor.showing));
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = input.value.trim().replace(/(\.ink)?$/i, ".ink");
    fault.textContent = faultIn(
      name,
      editor.names.filter((other) => other !== renaming),
    );
    fault.hidden = !fault.textContent;
    if (!fault.hidden) return;
    dialog.close();
    change(renaming ? renamed(editor.files, renaming, name) : added(editor.files, name));
    editor.goTo(name, 1);
  });
  remove.addEventListener("click", () => {
    const gone = editor.files.filter((file) => file.name === renaming);
    dialog.close();
    change(renamed(editor.files, renaming, "").filter((file) => file.name));
    const putBack = linkButton("Put it back", () => {
      const others = editor.files.filter((file) => file.name !== gone[0].name);
      change(added(others, gone[0].name, gone[0].text));
      tell(`${gone[0].name} is back.`, "good");
    });
    tell(`${renaming} has been removed.`, "", putBack);
  });
}

/**
 * Has the server read some chosen files, since it knows the many ways in which text gets saved.
 * @param {File[]} chosen
 * @param {StoryFile[]} current
 * @returns {Promise<{files: StoryFile[], joined: boolean}>} joined if they are parts of the current story
 */
export async function openFiles(chosen, current) {
  const body = new FormData();
  body.set("draft", toJson(current));
  chosen.forEach((file, number) => body.set(`file${number}`, file));
  const headers = { Accept: "application/json", "X-CSRF-Token": find("meta[name=csrf]", HTMLMetaElement).content };
  const opened = await (await answered(fetch("/workshop/open", { method: "POST", headers, body }))).json();
  return { files: JSON.parse(opened.draft).files, joined: opened.joined };
}

/**
 * Downloads one file as it is, and several as a zip.
 * @param {StoryFile[]} files
 */
export async function download(files) {
  if (files.length === 1) return saveText(files[0]);
  try {
    const zip = await answered(post("/workshop/download", { draft: toJson(files) }));
    save(files[0].name.replace(/(\.ink)?$/i, ".zip"), await zip.blob());
  } catch (error) {
    // Work must be able to leave the browser even when the server is away.
    files.forEach(saveText);
    tellOf(error);
  }
}

/** @param {Editor} editor */
function showTabs(editor) {
  const row = find("#files", HTMLElement);
  const hadFocus = row.contains(document.activeElement);
  row.replaceChildren();
  for (const name of editor.names) {
    const tab = row.appendChild(make("button", "", name));
    tab.type = "button";
    tab.addEventListener("click", () => editor.show(name));
    if (name !== editor.showing) continue;
    tab.setAttribute("aria-current", "true");
    if (hadFocus) tab.focus();
  }
  row.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {string} name
 * @param {string[]} others
 */
function faultIn(name, others) {
  if (others.length >= MOST_FILES) return `A story can have at most ${MOST_FILES} files.`;
  if (others.some((other) => other.toLowerCase() === name.toLowerCase())) return `There is already a ${name}.`;
  const plain = /^([\p{L}\p{N}_][\p{L}\p{M}\p{N}_ -]*\/)*[\p{L}\p{N}_][\p{L}\p{M}\p{N}_ .'-]*$/u.test(name);
  return plain ? "" : "Use letters and numbers for the name, like cave.ink.";
}

/**
 * A story with one more file, which its main file includes, just beneath the tags at its top.
 * @param {StoryFile[]} files
 * @param {string} name
 * @param {string} [text]
 */
function added([main, ...others], name, text = "") {
  const lines = main.text.split("\n");
  if (![main, ...others].some((file) => file.text.split("\n").some((line) => includes(line, name)))) {
    const afterTop = lines.findIndex((line) => !/^\s*(#|INCLUDE\s)/.test(line));
    lines.splice(afterTop < 0 ? lines.length : afterTop, 0, `INCLUDE ${name}`);
  }
  return [{ name: main.name, text: lines.join("\n") }, ...others, { name, text }];
}

/**
 * A story in which a file and the lines that include it have a new name. With no new name, those lines go.
 * @param {StoryFile[]} files
 * @param {string} old
 * @param {string} name
 */
function renamed(files, old, name) {
  const mended = (/** @type {string} */ line) => (!includes(line, old) ? [line] : name ? [`INCLUDE ${name}`] : []);
  return files.map((file) => ({
    name: file.name === old ? name : file.name,
    text: file.text.split("\n").flatMap(mended).join("\n"),
  }));
}

/**
 * @param {string} line
 * @param {string} name
 */
function includes(line, name) {
  return /^\s*INCLUDE\s+(.*)/.exec(line)?.[1].trim() === name;
}

/** @param {StoryFile} file */
function saveText(file) {
  save(file.name, new Blob([file.text], { type: "application/octet-stream" }));
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function save(name, content) {
  const link = make("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
