// One card on the page. It keeps what it is editing, and is drawn again only when that must change.

import { addingRow, addMedium } from "./adding.js";
import { CardHeading } from "./card-heading.js";
import { exitPanel } from "./exits.js";
import { box, lines } from "./fields.js";
import { followRename } from "./model.js";
import { ProblemList } from "./problems.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { stepRows } from "./steps.js";
import { attempt } from "../workshop/news.js";

/** @import {Workbench} from "../workshop/workbench.js" */
/** @import {DeckEditor, Made} from "./deck-editor.js" */
/** @import {Body, Card} from "./model.js" */

const FIELDS = "input, textarea, select, button";
let serial = 0;

export class CardView {
  element = make("section", "scene-card");
  /** Changes to one card in quick succession are undone together. */
  group = `card:${serial++}`;
  #content = box("card-content");
  #heading;
  #notes = box("card-notes");
  /** @type {Body | undefined} */
  #body;
  #isWaiting = false;
  /** Whether a change came while the story was changing elsewhere, and so is not yet in the ink. */
  #isAhead = false;
  /** @type {(() => void)[]} */
  #followers = [];
  /** @type {Map<object, HTMLElement>} */
  #parts = new Map();
  /** @type {HTMLTextAreaElement | undefined} */
  #lastField;

  /**
   * @param {Card} card
   * @param {DeckEditor} editor
   * @param {Workbench} workshop
   * @param {(id: string) => void} open goes to a card
   */
  constructor(card, editor, workshop, open) {
    this.card = card;
    this.editor = editor;
    this.workshop = workshop;
    this.open = open;
    this.problems = new ProblemList(workshop, () => this.focus());
    this.#heading = new CardHeading(this);
    this.#notes.dataset.notes = "";
    this.element.tabIndex = -1;
    this.element.append(...this.#heading.elements, this.#content, this.problems.element, this.#notes);
    // What is dropped or pasted goes to the card that was used last.
    this.element.addEventListener("drop", (event) => event.dataTransfer?.files.length && this.focus());
    this.#take(card);
    this.update(card);
  }

  /**
   * Follows the deck after an edit.
   * @param {Card} card
   * @param {Made} [made]
   */
  update(card, made) {
    const isOwn = made?.edit === "write" && made.id === card.id;
    const isRenaming = made?.edit === "rename" && Boolean(made.id);
    const keeps = this.#body && card.body ? isOwn || isRenaming : false;
    const differs = card.ink !== this.card.ink || Boolean(card.body) !== Boolean(this.#body);
    this.card = card;
    if (keeps && isRenaming && this.#body) followRename(this.#body, made.id ?? "", made.name);
    if (differs && !keeps) this.#take(card);
    else if (this.#isAhead) this.change(() => {});
    this.#isAhead = false;
    this.element.dataset.scene = card.id;
    const exit = card.body?.exit;
    this.element.dataset.role = exit?.kind === "ending" ? exit.result : card.body ? "scene" : "ink";
    this.#heading.update(made);
    // Typing on one card changes no other card's menus, and a long story has thousands.
    if (isOwn || made?.edit !== "write") this.#followers.forEach((follower) => follower());
  }

  /**
   * Changes the card in a way that its fields show already.
   * @param {() => unknown} change
   */
  change(change) {
    change();
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    const write = () => {
      this.#isWaiting = false;
      return { edit: "write", id: this.card.id, ...this.#body };
    };
    attempt(async () => (this.#isAhead = (await this.editor.edit(write, { group: this.group })) === undefined));
  }

  /**
   * Changes the card in a way that needs other fields.
   * @param {() => object | undefined} change gives the part that is to have the focus
   */
  rearrange(change) {
    const part = change();
    this.change(() => {});
    this.draw(part);
  }

  /** @param {object} [part] what is to have the focus; without one, it stays as near as it can to where it was */
  draw(part) {
    const old = document.activeElement;
    const place = this.#fields().findIndex((field) => field === old);
    this.#followers = [];
    this.#parts.clear();
    this.#lastField = undefined;
    const body = this.#body;
    this.#content.replaceChildren(
      ...(body
        ? [
            ...stepRows(this, body.steps, say("cards.words-example")),
            ...addingRow(this, body.steps),
            exitPanel(this, body),
          ]
        : this.#inkFields()),
    );
    const fields = this.#fields();
    const wanted = part && this.#parts.get(part)?.querySelector(FIELDS);
    const field = wanted ?? fields[Math.min(place, fields.length - 1)];
    if (field instanceof HTMLElement) field.focus();
    if (!wanted && field instanceof HTMLTextAreaElement && old instanceof HTMLTextAreaElement) {
      const caret = Math.max(0, old.selectionEnd + field.value.length - old.value.length);
      field.setSelectionRange(caret, caret);
    }
  }

  /** @param {boolean} [typing] whether to go to its words, which brings up a tablet's keyboard */
  focus(typing = false) {
    const field = typing ? this.#content.querySelector("textarea") : null;
    (field ?? this.element).focus({ preventScroll: true });
  }

  /** @param {() => void} follower runs now, and after each edit until the card is drawn again */
  follow(follower) {
    this.#followers.push(follower);
    follower();
  }

  /**
   * Says which element shows a part of the card.
   * @param {object} part
   * @param {HTMLElement} element
   */
  shows(part, element) {
    this.#parts.set(part, element);
    return element;
  }

  /** @param {HTMLElement} element the wrapper of a field into which a remembered thing can be put */
  takesThings(element) {
    const field = find("textarea", HTMLTextAreaElement, element);
    field.addEventListener("focus", () => (this.#lastField = field));
    return element;
  }

  /** @param {string} token goes where the writer last was in this card's words, or else at their end */
  insert(token) {
    const field = this.#lastField ?? this.#content.querySelector(":scope > .is-text textarea");
    if (!(field instanceof HTMLTextAreaElement)) {
      const step = { kind: /** @type {const} */ ("text"), text: token, when: [] };
      return this.rearrange(() => (this.#body?.steps.push(step), step));
    }
    const end = field.value.length;
    const [from, to] = this.#lastField ? [field.selectionStart, field.selectionEnd] : [end, end];
    field.setRangeText(token, from, to, "end");
    field.dispatchEvent(new Event("input"));
    field.focus();
  }

  /** @param {"b" | "i"} element goes round the words that are selected, or that are typed next */
  emphasise(element) {
    const [open, close] = [`⟨${element}⟩`, `⟨/${element}⟩`];
    const field = this.#lastField;
    const selected = field?.value.slice(field.selectionStart, field.selectionEnd);
    // An element lasts one line at most.
    this.insert(selected ? selected.replace(/.+/g, (line) => open + line + close) : open + close);
    const typing = document.activeElement;
    if (!selected && typing instanceof HTMLTextAreaElement && typing.selectionStart >= close.length) {
      typing.selectionStart = typing.selectionEnd = typing.selectionStart - close.length;
    }
  }

  /**
   * @param {"picture" | "sound"} kind
   * @param {File} [file]
   */
  async addMedium(kind, file) {
    if (this.#body) await addMedium(this, this.#body.steps, kind, file);
  }

  #fields() {
    return [...this.#content.querySelectorAll(FIELDS)].filter((field) => !field.closest(".card-drawer"));
  }

  /** @param {Card} card */
  #take(card) {
    this.#body = card.body;
    // The ink has no empty line to stand for words that are still to be written.
    if (this.#body?.steps.every((step) => step.kind !== "text")) {
      const firstAfter = this.#body.steps.findIndex((step) => !["picture", "sound", "note"].includes(step.kind));
      this.#body.steps.splice(firstAfter < 0 ? this.#body.steps.length : firstAfter, 0, {
        kind: "text",
        text: "",
        when: [],
      });
    }
    this.draw();
  }

  #inkFields() {
    const type = (/** @type {string} */ text) => () => {
      const { file, start, ink } = this.card;
      this.card = { ...this.card, ink: text };
      return { file, start, end: start + ink.length, text };
    };
    const wrapper = lines(say("cards.ink-of"), this.card.ink, (text) =>
      this.editor.type(type(text), { group: this.group }),
    );
    const field = find("textarea", HTMLTextAreaElement, wrapper);
    Object.assign(field, { spellcheck: false, dir: "ltr", autocapitalize: "off" });
    field.addEventListener("change", () => attempt(() => this.editor.read()));
    return [make("p", "hint", say("cards.in-ink")), wrapper];
  }
}
