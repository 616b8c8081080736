// The top of a card: its name, what leads to it, and what can be done to the card as a whole.

import { action, box, drawer, iconAction, labelled, line, select } from "./fields.js";
import { cardOptions, titleOf } from "./pickers.js";
import { askAbout } from "./questions.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";
import { oneAtATime } from "../workshop/asking.js";
import { button, linkButton } from "../workshop/controls.js";
import { attempt, clearNews, tell } from "../workshop/news.js";

/** @import {CardView} from "./card-view.js" */
/** @import {Made} from "./deck-editor.js" */
/** @import {Option} from "./fields.js" */

const PAUSE_BEFORE_RENAMING = 700;
const MOST_WAYS_SHOWN = 6;

export class CardHeading {
  #view;
  #name;
  #heading = make("h2", "visually-hidden");
  #start = make("span", "card-start", say("cards.start"));
  #from = box("card-from");
  #fromShown = "";
  #isRenaming = false;

  /** @param {CardView} view */
  constructor(view) {
    this.#view = view;
    const renameSoon = oneAtATime(() => attempt(() => this.#rename()));
    const rename = (/** @type {number} */ pause) => {
      this.#isRenaming = true;
      renameSoon(pause);
    };
    // The beginning becomes another card when it is named, so that waits until the name is whole.
    this.#name = line(say("cards.card-name"), "", () => view.card.id && rename(PAUSE_BEFORE_RENAMING));
    this.#name.maxLength = 200;
    this.#name.addEventListener("change", () => {
      if (!this.#name.value.trim()) this.#name.value = titleOf(view.card);
      attempt(() => this.#rename());
    });
    this.#name.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      view.focus(true);
    });
    const [more, tools] = drawer(
      (task) => iconAction(say("cards.card-options"), "more", task),
      () => this.#tools(),
    );
    this.elements = [this.#heading, box("card-line card-top", this.#start, this.#name, more), tools, this.#from];
  }

  /** @param {Made} [made] */
  update(made) {
    const { card, editor, element, open } = this.#view;
    const isTyping = made && (this.#isRenaming || document.activeElement === this.#name);
    if (!isTyping && this.#name.value.trim() !== titleOf(card)) this.#name.value = titleOf(card);
    this.#name.readOnly = !card.named && !(card.id === "" && card.body);
    this.#heading.textContent = titleOf(card);
    element.setAttribute("role", "group");
    element.setAttribute("aria-label", titleOf(card));
    this.#start.hidden = card.id !== editor.deck.start;

    const ways = this.#ways().slice(0, MOST_WAYS_SHOWN);
    const shown = JSON.stringify(ways.map((way) => [way.id, way.title]));
    if (shown === this.#fromShown) return;
    this.#fromShown = shown;
    this.#from.hidden = ways.length === 0;
    this.#from.replaceChildren(
      make("span", "", say("cards.from")),
      ...ways.map((way) => linkButton(titleOf(way), () => open(way.id))),
    );
  }

  #ways() {
    const { card, editor } = this.#view;
    return card.from.flatMap((id) => editor.deck.cards.find((other) => other.id === id) ?? []);
  }

  async #rename() {
    const view = this.#view;
    const title = this.#name.value.trim();
    if (title && title !== titleOf(view.card) && view.element.isConnected) {
      await view.editor.edit(() => ({ edit: "rename", id: view.card.id, title }), { group: view.group });
    }
    this.#isRenaming = this.#name.value.trim() !== title;
  }

  #tools() {
    const { card, editor, workshop } = this.#view;
    const canStart = card.named && card.id !== editor.deck.start && editor.deck.cards.every((other) => other.id);
    const read = button(say("reading.read"));
    read.dataset.readAloud = ".card-content :is(.is-text, .is-question, .card-choice) textarea";
    return [
      ...(canStart
        ? [action(say("cards.start-here"), "onward", () => editor.edit({ edit: "start", id: card.id }))]
        : []),
      ...(card.body ? [read] : []),
      action(say("cards.show-ink"), "", () => workshop.showInk(card.file, this.#view.card.line)),
      action(say("cards.delete"), "remove", () => this.#delete(), "danger small"),
    ];
  }

  async #delete() {
    const { card, editor, workshop } = this.#view;
    const place = editor.deck.cards.findIndex((other) => other.id === card.id);
    const ways = this.#ways();
    const remove = (heir = "") => editor.edit({ edit: "delete", id: card.id, heir }, { keep: true });
    const list = make("ul");
    list.append(...ways.map((way) => make("li", "", titleOf(way))));
    /** @type {Option[]} */
    const heirs = cardOptions(editor.deck).flatMap(([id, title]) =>
      id === card.id ? [] : [[id, say("cards.lead-to", title)]],
    );
    const heir = select("", [["", say("cards.take-away")], ...heirs], "", () => {});
    const content = [
      make("p", "", say("cards.led-from", ways.length)),
      list,
      labelled(say("cards.what-of-them"), heir),
    ];
    const done = await (ways.length
      ? askAbout(say("cards.delete-it", titleOf(card)), content, say("cards.delete"), () => remove(heir.value))
      : remove());
    if (done === undefined) return;
    const { files } = workshop.desk;
    const undo = linkButton(say("cards.bring-back"), () => {
      clearNews();
      workshop.desk.undo();
    });
    tell(say("cards.deleted", titleOf(card)), "", undo);
    // After another change, one step back would no longer be this one.
    workshop.desk.addEventListener("change", () => workshop.desk.files === files || undo.remove(), { once: true });
    const neighbour = editor.deck.cards[Math.max(0, place - 1)];
    if (neighbour) this.#view.open(neighbour.id);
  }
}
