// Joins the parts of the workshop, and decides which story is on the desk.

import { linkButton, tell, tellOf } from "./asking.js";
import { DRAFT_KEY, earlierDrafts, keep, keptDraft, putBy, takeBack, titleOf, toJson } from "./drafts.js";
import { Editor } from "./editor.js";
import "../site/forget.js";
import { find, make } from "../site/page.js";
import { offerSharing } from "./publishing.js";
import { Review } from "./review.js";
import { download, offerFiles, openFiles } from "./story-files.js";
import { tabsIn } from "../site/tabs.js";

/** @typedef {import("./drafts.js").Draft} Draft */
/** @typedef {import("./drafts.js").StoryFile} StoryFile */

const workshop = find("#workshop", HTMLElement);
const editor = new Editor(find("#editor", HTMLElement));
const review = new Review(editor);
const showPanel = tabsIn(find("[role=tablist]", HTMLElement));
/** @type {Draft} */
const starter = JSON.parse(workshop.dataset.starter ?? "");
let edited = false;
let kept = true;

function save() {
  const wasKept = kept;
  kept = keep({ files: editor.files, edited, journal: review.journal });
  if (wasKept && !kept) tell("This browser cannot keep your story. Download it before you leave.", "bad");
}

/** @param {Omit<Draft, "version">} draft */
function show(draft) {
  edited = draft.edited ?? false;
  editor.load(draft.files);
  review.begin(draft.journal ?? "");
}

/** @param {StoryFile[]} files the same story, after a change made outside the editor */
function change(files) {
  editor.load(files);
  editor.dispatchEvent(new Event("change"));
}

/**
 * Starts on another story, putting by any work on this one.
 * @param {Omit<Draft, "version">} draft
 */
function turnTo(draft) {
  const earlier = editor.files;
  const hasWork = edited && toJson(earlier) !== toJson(draft.files);
  const lose = `There is no room to keep “${titleOf(earlier)}”. Leave it anyway? Cancel to download it first.`;
  const isPutBy = hasWork && putBy(earlier);
  if (hasWork && !isPutBy && !confirm(lose)) return;
  takeBack(draft.files);
  find("#news", HTMLElement).replaceChildren();
  editor.showing = "";
  show(draft);
  save();
  if (!isPutBy) return;
  const goBack = linkButton("Go back to it", () => turnTo({ files: earlier, edited: true }));
  tell(`“${titleOf(earlier)}” is safe. You will find it under New.`, "", goBack);
}

function offerStories() {
  const dialog = find("#stories", HTMLDialogElement);
  const items = earlierDrafts().map((draft) => {
    const lines = draft.files.reduce((count, file) => count + file.text.split("\n").length, 0);
    const item = make("li");
    const open = linkButton(titleOf(draft.files), () => {
      dialog.close();
      turnTo(draft);
    });
    item.append(open, make("span", "hint", lines === 1 ? " 1 line" : ` ${lines} lines`));
    return item;
  });
  find("#earlier ul", HTMLElement).replaceChildren(...items);
  find("#earlier", HTMLElement).hidden = items.length === 0;
  dialog.showModal();
}

/** @param {File[]} chosen */
async function open(chosen) {
  if (chosen.length === 0) return;
  try {
    const { files, joined } = await openFiles(chosen, editor.files);
    const replaces = editor.files.some((old) => files.some((file) => file.name === old.name && file.text !== old.text));
    if (joined && !replaces) change(files);
    else turnTo({ files, edited: true });
  } catch (error) {
    tellOf(error);
  }
}

/** Follows another tab's typing, and starts afresh if the last child has said "I'm finished". */
function catchUp() {
  const draft = keptDraft();
  if (!draft) location.reload();
  else if (toJson(draft.files) !== toJson(editor.files)) show(draft);
}

/** @param {Element} target something that was clicked, which may stand for a line, a path or an answer */
function follow(target) {
  const source = target.closest("[data-line], [data-path], [data-answer], [data-closes]");
  if (!(source instanceof HTMLElement || source instanceof SVGElement)) return;
  const { file, line, path, answer } = source.dataset;
  if (line) {
    editor.goTo(file ?? "", Number(line));
  } else if (path) {
    showPanel("play");
    review.replay(path);
  } else if (answer) {
    review.answer(answer);
  } else {
    source.closest("dialog")?.close();
  }
}

const chosenFiles = find("#chosen-files", HTMLInputElement);
const onClick = (/** @type {string} */ selector, /** @type {() => void} */ action) =>
  find(selector, HTMLElement).addEventListener("click", action);
onClick("#new", offerStories);
onClick("#start-afresh", () => turnTo(starter));
onClick("#open", () => chosenFiles.click());
onClick("#download", () => download(editor.files));
onClick("#print", () => window.print());
onClick("#play-tab", () => review.scrollToNewest());
chosenFiles.addEventListener("change", () => open([...(chosenFiles.files ?? [])]).then(() => (chosenFiles.value = "")));
workshop.addEventListener("click", (event) => event.target instanceof Element && follow(event.target));
find("#play", HTMLElement).addEventListener("submit", (event) => {
  event.preventDefault();
  review.answer(find("#play input", HTMLInputElement).value);
});
editor.addEventListener("change", () => {
  edited = true;
  save();
});
review.addEventListener("moved", save);
offerFiles(editor, change);
offerSharing(editor);

window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
window.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  open([...event.dataTransfer.files]);
});
window.addEventListener("storage", (event) => (event.key ?? DRAFT_KEY) === DRAFT_KEY && catchUp());
window.addEventListener("pageshow", (event) => event.persisted && kept && catchUp());
window.addEventListener("beforeunload", (event) => edited && !kept && event.preventDefault());
window.addEventListener("forget", () => show(starter));

show(keptDraft() ?? starter);
if (workshop.dataset.opening) {
  turnTo(JSON.parse(workshop.dataset.opening));
  // A reload must find the writer's draft, and not another fresh copy.
  history.replaceState(null, "", "/workshop");
}
