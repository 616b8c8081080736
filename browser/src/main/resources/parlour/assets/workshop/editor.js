// The ink of the story on the desk: one Ace editor, with a session for each file.

import { completeScenes } from "../cards/completion.js";
import { howOf } from "./desk.js";
import { differenceOf } from "./difference.js";
import { inkMode } from "./ink-mode.js";

/** @import {Desk} from "./desk.js" */
/** @import {Mark} from "./review.js" */

/** Tells its listeners of a change to which "files" there are, or to which one shows. */
export class Editor extends EventTarget {
  #desk;
  #ace;
  /** @type {Map<string, AceSession>} */
  #sessions = new Map();
  #isFollowing = false;

  /** The name of the file that is showing. */
  showing = "";

  /**
   * @param {HTMLElement} element
   * @param {Desk} desk
   */
  constructor(element, desk) {
    super();
    this.#desk = desk;
    ace.config.set("useStrictCSP", true);
    this.#ace = ace.edit(element, {
      theme: { cssClass: "ace-parlour" },
      enableKeyboardAccessibility: true,
      behavioursEnabled: false,
      showFoldWidgets: false,
      showPrintMargin: false,
      displayIndentGuides: false,
      fontSize: "0.92rem",
    });
    // Ace labels its input only once it has the focus, so the page has a label for it.
    this.#ace.textInput.getElement().id = "ink-text";
    // These open panels that a strict content security policy leaves without their styles, or take a browser's keys.
    this.#ace.commands.removeCommands(["showSettingsMenu", "openCommandPallete", "gotoline"]);
    // The desk keeps the one history of changes, whether they were made here or on cards.
    this.#ace.commands.byName.undo.exec = () => desk.undo();
    this.#ace.commands.byName.redo.exec = () => desk.redo();
    completeScenes(this.#ace, desk, () => this.showing);
    desk.addEventListener("change", (event) => howOf(event).by === "ink" || this.#follow(howOf(event).by === "undo"));
    desk.addEventListener("opened", () => {
      this.#sessions.clear();
      this.showing = "";
      this.#follow(false);
    });
  }

  /** @param {string} name */
  show(name) {
    const session = this.#sessions.get(name);
    if (!session) return;
    this.showing = name;
    this.#ace.setSession(session);
    this.dispatchEvent(new Event("files"));
  }

  /**
   * @param {string} name
   * @param {number} line counted from 1
   */
  goTo(name, line) {
    this.show(name);
    this.resize();
    const indent = this.#ace.session.getLine(line - 1).search(/\S|$/);
    this.#ace.gotoLine(line, indent, false);
    this.#ace.scrollToLine(line - 1, true, false);
    this.#ace.focus();
    this.#ace.container.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} line one to put in above the line that the cursor is on */
  insertLine(line) {
    this.#ace.session.insert({ row: this.#ace.getCursorPosition().row, column: 0 }, `${line}\n`);
    this.#ace.focus();
  }

  /** Ace measures nothing while it is hidden. */
  resize() {
    this.#ace.resize(true);
  }

  /** @param {Mark[]} marks */
  mark(marks) {
    for (const [name, session] of this.#sessions) {
      session.setAnnotations(
        marks
          .filter((mark) => mark.file === name)
          .map((mark) => ({ row: mark.line - 1, text: mark.message, type: mark.warning ? "warning" : "error" })),
      );
    }
  }

  /**
   * Makes a change from elsewhere as one small edit, so that the cursor and the scrolling stay where they are.
   * @param {boolean} goesThere whether to move the cursor to it
   */
  #follow(goesThere) {
    const earlier = this.#sessions;
    let showing = this.showing;
    this.#sessions = new Map();
    this.#isFollowing = true;
    for (const { name, text } of this.#desk.files) {
      const session = earlier.get(name) ?? this.#session(name, text);
      this.#sessions.set(name, session);
      const old = session.getValue();
      if (old === text) continue;
      const { start, oldEnd, newEnd } = differenceOf(old, text);
      const range = { start: session.doc.indexToPosition(start), end: session.doc.indexToPosition(oldEnd) };
      session.replace(range, text.slice(start, newEnd));
      if (!goesThere) continue;
      session.selection.moveToPosition(session.doc.indexToPosition(newEnd));
      showing = name;
    }
    this.#isFollowing = false;
    const hasSameFiles = [...earlier.keys()].join("\n") === [...this.#sessions.keys()].join("\n");
    if (!hasSameFiles || showing !== this.showing)
      this.show(this.#sessions.has(showing) ? showing : this.#desk.files[0].name);
    if (goesThere) this.#ace.renderer.scrollCursorIntoView();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #session(name, text) {
    const session = ace.createEditSession(text, inkMode);
    session.setOptions({ wrap: true, tabSize: 2, useSoftTabs: true, newLineMode: "unix", useWorker: false });
    session.setUndoManager(null);
    session.on("change", () => {
      if (this.#isFollowing) return;
      const files = this.#desk.files.map((file) => (file.name === name ? { name, text: session.getValue() } : file));
      this.#desk.change(files, { by: "ink", group: `ink:${name}` });
    });
    return session;
  }
}
