// Menus of a story's cards and of the things that it remembers, each of which can also make a new one.

import { fill, select } from "./fields.js";
import { askName } from "./questions.js";
import { say } from "../site/messages.js";

/** @import {CardView} from "./card-view.js" */
/** @import {DeckEditor} from "./deck-editor.js" */
/** @import {Option} from "./fields.js" */
/** @import {Card, Deck, Sort} from "./model.js" */

/** No ink name has this sign. */
export const NEW = "+";
/** Past this many options, a menu gets them only when it is about to open: a long story has thousands of menus. */
const FEW = 50;

/** @type {WeakMap<Deck, Option[]>} */
const known = new WeakMap();

/** @param {Card} card */
export function titleOf(card) {
  return card.id ? card.title || say("cards.unnamed") : say("cards.beginning");
}

/**
 * The cards that can be led to. Two with one title are told apart by a number.
 * @param {Deck} deck
 * @returns {Option[]}
 */
export function cardOptions(deck) {
  const options = known.get(deck) ?? [];
  if (!known.has(deck)) {
    /** @type {Map<string, number>} */
    const seen = new Map();
    for (const { id, title } of deck.cards.filter((card) => card.named)) {
      const count = (seen.get(title) ?? 0) + 1;
      seen.set(title, count);
      options.push([id, count > 1 ? `${title} (${count})` : title]);
    }
    known.set(deck, options);
  }
  return options;
}

/**
 * A menu that follows the deck as its cards and things come, go and are renamed.
 * @param {CardView} view
 * @param {string} label
 * @param {() => Option[]} options
 * @param {() => string} get
 * @param {(value: string) => void} set
 * @param {() => Promise<string | undefined>} create makes what the option NEW stands for
 */
export function picker(view, label, options, get, set, create) {
  const field = select(label, [], "", async (value) => {
    const chosen = value === NEW ? await create() : value;
    if (chosen) set(chosen);
    refresh(true);
  });
  const refresh = (/** @type {boolean} */ whole) => {
    const all = options();
    const current = all.find(([value]) => value === get());
    /** @type {Option[]} */
    const offered = current ? all : [[get(), get()], ...all];
    fill(field, whole || all.length <= FEW ? offered : [current ?? offered[0]], get());
  };
  for (const type of ["focus", "pointerdown"]) field.addEventListener(type, () => refresh(true));
  view.follow(() => refresh(document.activeElement === field));
  return field;
}

/**
 * A menu of where to go.
 * @param {CardView} view
 * @param {string} label
 * @param {() => string} get
 * @param {(id: string) => void} set
 */
export function cardPicker(view, label, get, set) {
  /** @type {Option[]} */
  const others = [
    ["END", say("cards.the-end")],
    [NEW, say("cards.a-new-card")],
  ];
  const options = () => [...cardOptions(view.editor.deck), ...others];
  return picker(view, label, options, get, set, () => askForCard(view.editor));
}

/**
 * A menu of the things of one sort, for a step that names one.
 * @param {CardView} view
 * @param {string} label
 * @param {Sort} sort
 * @param {{name: string}} step
 */
export function thingPicker(view, label, sort, step) {
  /** @returns {Option[]} */
  const options = () => [...thingOptions(view.editor.deck, sort), [NEW, say("cards.something-new")]];
  const set = (/** @type {string} */ name) => view.change(() => (step.name = name));
  return picker(
    view,
    label,
    options,
    () => step.name,
    set,
    () => askForThing(view.editor, sort),
  );
}

/**
 * @param {Deck} deck
 * @param {Sort} sort
 * @returns {Option[]}
 */
export function thingOptions(deck, sort) {
  return deck.things.filter((thing) => thing.sort === sort).map(({ name, title }) => [name, title]);
}

/**
 * Asks what to call a new card, and adds it.
 * @param {DeckEditor} editor
 */
export function askForCard(editor) {
  return askName(say("cards.new-card"), say("cards.call-card"), say("cards.card-example"), (title) =>
    editor.edit({ edit: "add", title }),
  );
}

/**
 * Asks which thing is meant, and has the story remember it if it is new.
 * @param {DeckEditor} editor
 * @param {Sort} sort
 */
export function askForThing(editor, sort) {
  const titles = thingOptions(editor.deck, sort).map(([, title]) => title);
  const declare = (/** @type {string} */ title) => editor.edit({ edit: "declare", title, sort });
  return askName(say(`cards.new.${sort}`), say(`cards.call.${sort}`), say(`cards.example.${sort}`), declare, titles);
}
