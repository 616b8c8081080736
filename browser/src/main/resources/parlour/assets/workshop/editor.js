// The text of a story: one Ace editor, with a session and an undo history for each file.

import { inkMode } from "./ink-mode.js";

/** @typedef {import("./drafts.js").StoryFile} StoryFile */
/** @typedef {import("./report.js").Mark} Mark */

ace.config.set("useStrictCSP", true);
ace.config.set("basePath", "/assets/ace");

/** Tells its listeners of a "change" to the story, and of a change to which "files" there are or which one shows. */
export class Editor extends EventTarget {
  /** @type {Map<string, AceSession>} */
  #sessions = new Map();
  #ace;
  #element;

  /** The name of the file that is showing. */
  showing = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    super();
    this.#element = element;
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
    this.#ace.textInput.getElement().id = "ink";
    // These open panels that a strict content security policy leaves without their styles, or take a browser's keys.
    this.#ace.commands.removeCommands(["showSettingsMenu", "openCommandPallete", "gotoline"]);
  }

  /** @returns {StoryFile[]} the main file first */
  get files() {
    return [...this.#sessions].map(([name, session]) => ({ name, text: session.getValue() }));
  }

  get names() {
    return [...this.#sessions.keys()];
  }

  /**
   * Puts files in place of those being edited. One that has not changed keeps its cursor and its undo history.
   * @param {StoryFile[]} files
   */
  load(files) {
    const earlier = this.#sessions;
    this.#sessions = new Map();
    for (const { name, text } of files) {
      const kept = earlier.get(name);
      this.#sessions.set(name, kept?.getValue() === text ? kept : this.#session(text));
    }
    this.show(this.#sessions.has(this.showing) ? this.showing : files[0].name);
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
    const indent = this.#ace.session.getLine(line - 1).search(/\S|$/);
    this.#ace.gotoLine(line, indent, false);
    this.#ace.scrollToLine(line - 1, true, false);
    this.#ace.focus();
    this.#element.scrollIntoView({ block: "nearest" });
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

  /** @param {string} text */
  #session(text) {
    const session = ace.createEditSession(text, inkMode);
    session.setOptions({ wrap: true, tabSize: 2, useSoftTabs: true, newLineMode: "unix", useWorker: false });
    session.on("change", () => this.dispatchEvent(new Event("change")));
    return session;
  }
}
