// "Only if": what must hold for a step or a choice to count.

import { action, box, group, icon, iconAction, select, whole } from "./fields.js";
import { askForThing, cardOptions, NEW, picker, thingOptions } from "./pickers.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";

/** @import {CardView} from "./card-view.js" */
/** @import {Option} from "./fields.js" */
/** @import {Deck, Requirement} from "./model.js" */

const COMPARISONS = ["at_least", "more_than", "exactly", "other_than", "less_than", "at_most"];

/**
 * The rows that show some requirements.
 * @param {CardView} view
 * @param {Requirement[]} when
 * @param {number} fewest how many must be left
 */
export function requirementRows(view, when, fewest = 0) {
  return when.map((requirement, place) => {
    const words = place === 0 ? say("cards.only-if") : say("cards.and");
    const row = group("card-when", words, icon("when"), make("b", "", words), ...fields(view, requirement));
    const remove = () => view.rearrange(() => void when.splice(place, 1));
    if (when.length > fewest) row.append(iconAction(say("cards.remove-requirement"), "remove", remove));
    return view.shows(requirement, row);
  });
}

/**
 * The button that adds one.
 * @param {CardView} view
 * @param {Requirement[]} when
 */
export function onlyIf(view, when) {
  return action(say("cards.add-requirement"), "when", async () => {
    const requirement = await firstRequirement(view);
    if (requirement) view.rearrange(() => when[when.push(requirement) - 1]);
  });
}

/**
 * What a new requirement starts as: a test of the thing that was added last.
 * @param {CardView} view
 */
export async function firstRequirement({ editor, card }) {
  const things = editor.deck.things.filter((thing) => thing.sort !== "answer");
  const subject =
    things.at(-1)?.name ??
    cardOptions(editor.deck).find(([id]) => id !== card.id)?.[0] ??
    (await askForThing(editor, "fact"));
  return subject === undefined ? undefined : usualTest(editor.deck, subject);
}

/**
 * @param {Deck} deck
 * @param {string} subject
 * @returns {Requirement}
 */
function usualTest(deck, subject) {
  return sortOf(deck, subject) === "count"
    ? { subject, test: "at_least", number: 1 }
    : { subject, test: "is", number: 0 };
}

/**
 * @param {Deck} deck
 * @param {string} subject
 */
function sortOf(deck, subject) {
  return deck.things.find((thing) => thing.name === subject)?.sort ?? "card";
}

/**
 * @param {CardView} view
 * @param {Requirement} requirement
 */
function fields(view, requirement) {
  const { editor } = view;
  /** @returns {Option[]} */
  const subjects = () => [
    ...thingOptions(editor.deck, "fact"),
    ...thingOptions(editor.deck, "count"),
    ...cardOptions(editor.deck).map(([id, title]) => /** @type {Option} */ ([id, say("cards.the-card", title)])),
    [NEW, say("cards.something-new")],
  ];
  const choose = (/** @type {string} */ subject) =>
    view.rearrange(() => Object.assign(requirement, usualTest(editor.deck, subject)));
  const subject = picker(
    view,
    say("cards.subject"),
    subjects,
    () => requirement.subject,
    choose,
    () => askForThing(editor, "fact"),
  );

  const sort = sortOf(editor.deck, requirement.subject);
  /** @type {Option[]} */
  const tests = (sort === "count" ? COMPARISONS : ["is", "is_not"]).map((test) => [
    test,
    say(`cards.test.${sort}_${test}`),
  ]);
  const test = select(say("cards.comparison"), tests, requirement.test, (value) =>
    view.change(() => (requirement.test = value)),
  );
  if (sort !== "count") return [subject, test];
  const number = whole(say("cards.number"), requirement.number, (value) =>
    view.change(() => (requirement.number = value)),
  );
  return [subject, box("card-pair", test, number)];
}
