// Joins the parts of the workshop, and decides which story is on the desk. It is the same served and in the one file.

import { Refused } from "./asking.js";
import { ask, starter, summarise, tagFor } from "./calls.js";
import { mountCards } from "../cards/cards.js";
import { Mending } from "../cards/problems.js";
import { settleConflicts } from "./conflicts.js";
import { Desk } from "./desk.js";
import { lineNow } from "./difference.js";
import { offerDownloads } from "./downloads.js";
import { Editor } from "./editor.js";
import { offerGallery } from "./gallery.js";
import { offerHistory } from "./history.js";
import { offerFiles } from "./ink-files.js";
import { showMaps } from "./map-pane.js";
import { Media } from "./media.js";
import { kindOf, MediaDialog } from "./media-dialog.js";
import { offerStories } from "./my-stories.js";
import { attempt, clearNews, tell } from "./news.js";
import { recallJson, remember } from "../site/storage.js";
import { openFiles } from "./opening.js";
import { Panes } from "./panes.js";
import { Rehearsal } from "./rehearsal.js";
import { showReports } from "./report.js";
import { Review } from "./review.js";
import { Saver } from "./saver.js";
import { say } from "../site/messages.js";
import { find } from "../site/page.js";
import { contentOf } from "./store.js";
import { showToolbar } from "./toolbar.js";

/** @import {Added, Kind} from "./media-dialog.js" */
/** @import {Content, Store, StoryFile} from "./store.js" */
/**
 * What the page around the workshop does for it.
 * @typedef {object} Surroundings
 * @property {(name: string) => Promise<{files: StoryFile[], media: {name: string, data: string}[]}>} libraryStory
 * @property {(chart: string, title: string) => Promise<string>} [drawChart] lays a map out as SVG
 * @property {Store} [guests] this browser's own store, if the writer's stories are kept somewhere else
 */
/** @typedef {{id: string, journal?: string, content?: Content}} Bookmark a story and the game in its play pane; no id is the starter */

export class Workbench {
  desk = new Desk();
  panes = new Panes();
  review = new Review(this.desk);
  mending = new Mending(this.desk, this.review);
  editor = new Editor(find("#editor", HTMLElement), this.desk);
  #mediaDialog;
  #cards;
  #isForgotten = false;

  /**
   * @param {Store} store
   * @param {Surroundings} surroundings
   */
  constructor(store, surroundings) {
    this.store = store;
    this.surroundings = surroundings;
    this.saver = new Saver(store, this.desk, summarise);
    this.media = new Media(store, this.saver.outbox);
    this.#mediaDialog = new MediaDialog(this.desk, this.media);
    this.rehearsal = new Rehearsal(this);
    this.#cards = mountCards(find("#card-list", HTMLElement), this);
    showToolbar(this);
    showReports(this);
    showMaps(this, surroundings.drawChart);
    offerFiles(this.desk, this.editor);
    offerGallery(this);
    offerStories(this, surroundings.guests);
    offerHistory(this);
    offerDownloads(this);
    settleConflicts(this);
    this.#listen();
  }

  /**
   * Opens the story that was asked for, or else the one that this tab or this browser had open last.
   * @param {Bookmark} [wanted]
   */
  async start(wanted) {
    /** @type {Bookmark | null} */
    const last = recallJson(this.#bookmarkKey, "sessionStorage") ?? recallJson(this.#bookmarkKey);
    const mark = wanted ?? last;
    await attempt(async () => {
      if (mark?.id && (await this.saver.open(mark.id))) this.rehearsal.journal = mark.journal ?? "";
      else if (wanted && !wanted.content) tell(say("drafts.no-such-story"), "bad");
      else if (!wanted && mark?.id !== "") await this.turnToNewest();
      this.#bookmark();
    });
    if (!this.desk.id) await this.saver.begin(wanted?.content ?? contentOf(await starter()));
    find("#workshop", HTMLElement).removeAttribute("aria-busy");
    this.saver.settled();
  }

  /** The map and endings of the last version that worked. A card that just stops is an ending only in ink. */
  get shape() {
    const { working } = this.review;
    return this.panes.writing === "ink" ? working : (working?.onCards ?? working);
  }

  /** @param {string} id */
  async turnTo(id) {
    if (id !== this.desk.id && !(await this.saver.open(id))) throw new Refused(say("drafts.no-such-story"), 404);
    clearNews();
  }

  async turnToNewest() {
    const kept = (await this.store.list()).filter((story) => !story.deleted);
    const [newest] = kept.sort((one, other) => other.changed - one.changed);
    await (newest ? this.turnTo(newest.id) : this.startAfresh());
  }

  async startAfresh() {
    await this.saver.begin(contentOf(await starter()));
    clearNews();
  }

  /**
   * Takes files that were chosen, dropped or pasted: pictures and sounds for this story, or else stories to open.
   * @param {File[]} files
   */
  async take(files) {
    if (this.#mediaDialog.isOpen) return this.#mediaDialog.offer(files[0]);
    const isMedia = (/** @type {File} */ file) =>
      /^(image|audio|video)\//.test(file.type) || /\.hei[cf]$/i.test(file.name);
    if (!files.every(isMedia)) return openFiles(this, files);
    for (const file of files) await this.placeMedium(kindOf(file), file);
  }

  /**
   * Adds a picture or a sound to the story's files. The caller writes it into the story.
   * @param {Kind} kind
   * @param {File} [file]
   * @returns {Promise<Added | undefined>}
   */
  addMedium(kind, file) {
    return this.#mediaDialog.ask(kind, file);
  }

  /**
   * Adds a picture or a sound, to the card or at the cursor where the writer last was.
   * @param {Kind} kind
   * @param {File} [file]
   */
  async placeMedium(kind, file) {
    if (this.panes.isShowing("cards") && (await this.#cards.addMedium(kind, file))) return;
    const added = await this.addMedium(kind, file);
    if (added && this.panes.isShowing("ink")) this.editor.insertLine(await tagFor(added));
    else if (added) tell(kind === "picture" ? say("media.picture-ready") : say("media.sound-ready"), "good");
  }

  /** @param {string} written a picture's or a sound's name, as a tag has it */
  async mediaUrl(written) {
    const { media } = this.desk;
    const name = media.some((medium) => medium.name === written)
      ? written
      : await ask("workshop.findMedium", { ...this.desk.content, written });
    const medium = media.find((each) => each.name === name);
    return medium && this.media.address(medium);
  }

  /** @param {string} path a way through the story, as a check gives it */
  play(path) {
    this.panes.show("play");
    return attempt(() => this.rehearsal.replay(path));
  }

  /**
   * @param {string} file
   * @param {number} line
   */
  showInk(file, line) {
    this.panes.show("ink");
    this.editor.goTo(file, line);
  }

  /**
   * Goes to a line, or to its card, whichever way the writer is writing.
   * @param {string} file
   * @param {number} line
   */
  reveal(file, line) {
    if (this.panes.writing === "ink") return this.showInk(file, line);
    this.panes.show("cards");
    this.#cards.show(file, line);
  }

  /**
   * As `reveal`, for a line of the last version that worked.
   * @param {string} file
   * @param {number} line
   */
  revealFound(file, line) {
    this.reveal(file, lineNow(this.review.working?.content.files ?? this.desk.files, this.desk.files, file, line));
  }

  get #bookmarkKey() {
    return `parlour.bookmark.${this.store.name}`;
  }

  #bookmark() {
    if (this.#isForgotten || !this.desk.id) return;
    const mark = { id: this.saver.state === "new" ? "" : this.desk.id, journal: this.rehearsal.journal };
    remember(this.#bookmarkKey, JSON.stringify(mark), "sessionStorage");
    if (mark.id) remember(this.#bookmarkKey, JSON.stringify(mark));
  }

  #listen() {
    const root = find("#workshop", HTMLElement);
    this.saver.addEventListener("state", () => this.#bookmark());
    this.rehearsal.addEventListener("moved", () => this.#bookmark());
    this.panes.addEventListener("shown", () => this.panes.isShowing("ink") && this.editor.resize());
    root.addEventListener("click", ({ target }) => {
      if (target instanceof Element) target.closest("[data-closes]")?.closest("dialog")?.close();
    });

    /** @type {(event: Event, data: DataTransfer | null) => void} */
    const receive = (event, data) => {
      const files = [...(data?.files ?? [])];
      // A word processor puts a picture of the words on the clipboard beside the words themselves.
      const isText = event.type === "paste" && data?.types.includes("text/plain") && data.types.includes("text/html");
      if (event.defaultPrevented || !root.offsetParent || files.length === 0 || isText) return;
      event.preventDefault();
      attempt(() => this.take(files));
    };
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => receive(event, event.dataTransfer));
    addEventListener("paste", (event) => receive(event, event.clipboardData));
    // Ace keeps every paste to itself.
    find("#editor", HTMLElement).addEventListener("paste", (event) => receive(event, event.clipboardData), true);

    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.saver.settled() : this.saver.catchUp(),
    );
    addEventListener("focus", () => this.saver.catchUp());
    addEventListener("beforeunload", (event) => {
      const isOnlyHere = this.saver.state === "failed" || !this.saver.outbox.isWrittenDown;
      if (!isOnlyHere || this.#isForgotten) return;
      event.preventDefault();
      // Before version 119, Chrome asks only if this is set.
      event.returnValue = "unsaved";
    });
    addEventListener("forget", () => {
      this.#isForgotten = true;
      this.saver.stop();
    });
  }
}
