// The buttons that add a step to a card or to a choice.

import { action, box, drawer } from "./fields.js";
import { askForCard, askForThing, cardOptions } from "./pickers.js";
import { firstRequirement } from "./requirements.js";
import { say } from "../site/messages.js";

/** @import {CardView} from "./card-view.js" */
/** @import {Sort, Step} from "./model.js" */

/**
 * The row under a card's words: a picture, the reader's answers to put in, and a drawer of everything else.
 * @param {CardView} view
 * @param {Step[]} steps
 */
export function addingRow(view, steps) {
  const [more, panel] = drawer(
    (task) => action(say("cards.add-more"), "add", task),
    () => [
      ...usualSteps(view, steps),
      action(say("cards.add.question"), "question", () => addQuestion(view, steps)),
      action(say("cards.add.sound"), "sound", () => addMedium(view, steps, "sound")),
      action(say("cards.add.jump"), "onward", () => addJump(view, steps)),
      action(say("cards.add.note"), "note", () => add(view, steps, { kind: "note", text: "", when: [] })),
      action(say("cards.bold"), "", () => view.emphasise("b")),
      action(say("cards.italic"), "", () => view.emphasise("i")),
      ...tokens(view, "count"),
    ],
  );
  const answers = box("card-answers");
  let shown = "";
  view.follow(() => {
    const names = view.editor.deck.things.map((thing) => thing.token).join();
    if (names !== shown) answers.replaceChildren(...tokens(view, "answer"));
    shown = names;
  });
  const picture = action(say("cards.add.picture"), "picture", () => addMedium(view, steps, "picture"));
  return [box("card-buttons", picture, more, answers), panel];
}

/**
 * The buttons for words, a fact and a count, which a choice has too.
 * @param {CardView} view
 * @param {Step[]} steps
 */
export function usualSteps(view, steps) {
  return [
    action(say("cards.add.text"), "words", () => add(view, steps, { kind: "text", text: "", when: [] })),
    action(say("cards.add.fact"), "fact", async () => {
      const name = await askForThing(view.editor, "fact");
      if (name) add(view, steps, { kind: "fact", name, holds: true, when: [] });
    }),
    action(say("cards.add.count"), "count", async () => {
      const name = await askForThing(view.editor, "count");
      if (name) add(view, steps, { kind: "count", name, amount: 1, sets: false, when: [] });
    }),
  ];
}

/**
 * A card's first picture goes above its words, and a sound starts as the card does.
 * @param {CardView} view
 * @param {Step[]} steps
 * @param {"picture" | "sound"} kind what is asked for, though the writer may choose a file of the other
 * @param {File} [file]
 */
export async function addMedium(view, steps, kind, file) {
  const added = await view.workshop.addMedium(kind, file);
  if (!added) return;
  /** @type {Step} */
  const step =
    added.kind === "picture"
      ? { kind: "picture", file: added.name, text: added.description, when: [] }
      : { kind: "sound", file: added.name, repeats: false, when: [] };
  const place = steps.some((other) => other.kind === step.kind) ? steps.length : 0;
  view.rearrange(() => (steps.splice(place, 0, step), step));
}

/**
 * @param {CardView} view
 * @param {Step[]} steps
 * @param {Step[]} more
 */
function add(view, steps, ...more) {
  view.rearrange(() => (steps.push(...more), more[0]));
}

/**
 * The first question asks the reader's name and greets them by it, which shows how an answer is used.
 * @param {CardView} view
 * @param {Step[]} steps
 */
async function addQuestion(view, steps) {
  const { editor } = view;
  const isFirst = !editor.deck.things.some((thing) => thing.sort === "answer" && thing.used);
  const name = await (isFirst
    ? editor.edit({ edit: "declare", title: say("cards.name"), sort: "answer" })
    : askForThing(editor, "answer"));
  const thing = editor.deck.things.find((each) => each.name === name);
  if (!thing) return;
  /** @type {Step} */
  const question = { kind: "question", name: thing.name, text: isFirst ? say("cards.your-name") : "", when: [] };
  add(view, steps, question, { kind: "text", text: isFirst ? say("cards.hello", thing.token) : "", when: [] });
}

/**
 * @param {CardView} view
 * @param {Step[]} steps
 */
async function addJump(view, steps) {
  const target =
    cardOptions(view.editor.deck).find(([id]) => id !== view.card.id)?.[0] ?? (await askForCard(view.editor));
  const requirement = target && (await firstRequirement(view));
  if (target && requirement) add(view, steps, { kind: "jump", target, when: [requirement] });
}

/**
 * Buttons that put a thing's value into the words.
 * @param {CardView} view
 * @param {Sort} sort
 */
function tokens(view, sort) {
  return view.editor.deck.things
    .filter((thing) => thing.sort === sort)
    .map(({ token }) => action(say("cards.say", token), "", () => view.insert(token)));
}
