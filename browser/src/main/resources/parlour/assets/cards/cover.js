// What stands above the cards: the story's title and author, and the things that it remembers.

import { action, box, icon, labelled, line, whole } from "./fields.js";
import { askAbout, needed } from "./questions.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";
import { attempt } from "../workshop/news.js";

/** @import {DeckEditor, Made} from "./deck-editor.js" */
/** @import {Thing} from "./model.js" */

export class CoverView {
  element = box("card-cover");
  #editor;
  #fields;
  #things = make("details", "card-things");
  #list = make("ul");
  #shown = "";

  /** @param {DeckEditor} editor */
  constructor(editor) {
    this.#editor = editor;
    this.#fields = { title: this.#tagField("title"), author: this.#tagField("author") };
    this.#things.append(make("summary", "", say("cards.things")), this.#list);
    this.element.append(
      labelled(say("cards.title"), this.#fields.title),
      labelled(say("cards.author"), this.#fields.author),
      this.#things,
    );
  }

  /** @param {Made} [made] an edit on the cards, after which these fields may be ahead of the story */
  update(made) {
    const { title, author, things } = this.#editor.deck;
    if (!made && this.#fields.title.value.trim() !== title) this.#fields.title.value = title;
    if (!made && this.#fields.author.value.trim() !== author) this.#fields.author.value = author;
    this.#things.hidden = things.length === 0;
    const shown = JSON.stringify(things);
    if (shown !== this.#shown && made?.edit !== "start-count")
      this.#list.replaceChildren(...things.map((thing) => this.#row(thing)));
    this.#shown = shown;
  }

  /** @param {string} tag */
  #tagField(tag) {
    const write = () => ({ edit: "cover", id: tag, title: field.value });
    const field = line("", "", () => attempt(() => this.#editor.edit(write, { group: `cover:${tag}` })));
    return field;
  }

  /** @param {Thing} thing */
  #row({ name, title, sort, start, used }) {
    const editor = this.#editor;
    const row = make("li", "card-buttons");
    const backToList = () => this.#things.querySelector("summary")?.focus();
    const rename = action(say("cards.rename"), "", async () => {
      const field = needed("", title);
      const renamed = () => editor.edit({ edit: "rename-thing", id: name, title: field.value });
      await askAbout(say("cards.rename"), [labelled(say(`cards.call.${sort}`), field)], say("cards.ok"), renamed);
      backToList();
    });
    const setStart = (/** @type {number} */ number) =>
      attempt(() => editor.edit({ edit: "start-count", id: name, number }, { group: name }));
    rename.setAttribute("aria-label", say("cards.rename-thing", title));
    row.append(icon(sort === "answer" ? "question" : sort), make("b", "", title));
    if (sort === "count") row.append(labelled(say("cards.starts-at"), whole("", start, setStart)));
    row.append(rename);
    if (!used)
      row.append(
        action(say("cards.forget-unused"), "remove", () => editor.edit({ edit: "forget", id: name }).then(backToList)),
      );
    return row;
  }
}
