// A story as cards: a way to write ink without seeing any.

import { CardView } from "./card-view.js";
import { CoverView } from "./cover.js";
import { DeckEditor } from "./deck-editor.js";
import { action, box } from "./fields.js";
import { askForCard, NEW } from "./pickers.js";
import { say } from "../site/messages.js";
import { oneAtATime } from "../workshop/asking.js";
import { howOf } from "../workshop/desk.js";
import { attempt } from "../workshop/news.js";

/** @import {Workbench} from "../workshop/workbench.js" */
/** @import {Made} from "./deck-editor.js" */

/**
 * Shows the story on the desk as cards. After each drawing, a "cards-drawn" event bubbles from the element.
 * @param {HTMLElement} element
 * @param {Workbench} workshop
 */
export function mountCards(element, workshop) {
  const { desk, panes, mending } = workshop;
  /** @type {Map<string, CardView>} */
  let views = new Map();
  const editor = new DeckEditor(desk, draw);
  const cover = new CoverView(editor);
  const list = box("card-stack");
  const addCard = action(
    say("cards.new-card"),
    "add",
    async () => open((await askForCard(editor)) ?? NEW, true),
    "quiet card-new",
  );
  element.append(cover.element, list, addCard);

  /** @param {Made} [made] */
  function draw(made) {
    const earlier = views;
    views = new Map();
    for (const card of editor.deck.cards) {
      const view = earlier.get(made?.edit === "rename" && card.id === made.name ? (made.id ?? "") : card.id);
      view?.update(card, made);
      views.set(card.id, view ?? new CardView(card, editor, workshop, open));
    }
    // Moving an element takes the focus from it, so those that are in their places are left there.
    const elements = new Set([...views.values()].map((view) => view.element));
    for (const { element } of earlier.values()) if (!elements.has(element)) element.remove();
    [...elements].forEach(
      (card, place) => list.children[place] === card || list.insertBefore(card, list.children[place] ?? null),
    );
    cover.update(made);
    element.removeAttribute("aria-busy");
    if (!made) showProblems();
    element.dispatchEvent(new Event("cards-drawn", { bubbles: true }));
  }

  function showProblems() {
    views.forEach((view, id) => view.problems.show(mending.problems.filter((problem) => problem.card === id)));
  }

  /**
   * @param {string} id
   * @param {boolean} [typing] whether the writer is about to type there, as on a card that is still empty
   */
  function open(id, typing) {
    const view = views.get(id);
    if (!view) return;
    view.element.scrollIntoView({ block: "start" });
    view.focus(typing ?? view.element.querySelector("textarea")?.value === "");
  }

  const catchUp = oneAtATime(() =>
    attempt(
      () =>
        (editor.isStale || element.hasAttribute("aria-busy")) && panes.isShowing("cards") && desk.id && editor.read(),
    ),
  );
  desk.addEventListener("change", (event) => howOf(event).by === "cards" || catchUp(0));
  desk.addEventListener("opened", () => {
    element.setAttribute("aria-busy", "true");
    views.clear();
    list.replaceChildren();
    element.parentElement?.scrollTo(0, 0);
    catchUp(0);
  });
  panes.addEventListener("shown", () => {
    // Cards that are behind the ink must not be typed on.
    if (editor.isStale && !element.contains(document.activeElement)) element.setAttribute("aria-busy", "true");
    catchUp(0);
  });
  mending.addEventListener("found", showProblems);

  /** @type {Node | null} */
  let lastUsed = null;
  list.addEventListener(
    "focusin",
    ({ target }) => (lastUsed = target instanceof Element ? target.closest(".scene-card") : null),
  );

  return {
    /**
     * Adds a picture or a sound to the card that was used last, or else to the first that can take one.
     * @param {"picture" | "sound"} kind
     * @param {File} [file]
     * @returns {Promise<boolean>} false if no card can
     */
    async addMedium(kind, file) {
      const plain = [...views.values()].filter((view) => view.card.body);
      const view = plain.find((each) => each.element === lastUsed) ?? plain[0];
      await view?.addMedium(kind, file);
      return Boolean(view);
    },

    /**
     * Goes to the card that holds a line.
     * @param {string} file
     * @param {number} line
     */
    async show(file, line) {
      await editor.read();
      const { cards, start } = editor.deck;
      open(cards.filter((card) => card.file === file && card.line <= line).pop()?.id ?? start, false);
    },
  };
}
