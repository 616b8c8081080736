// A story as the engine's `CardCalls` give it. The ink is the only stored form: these are read from it after each edit.

/** @typedef {{subject: string, test: string, number: number}} Requirement the subject is a thing or a card */
/** @typedef {{kind: "text" | "note", text: string}} Words */
/** @typedef {{kind: "picture", file: string, text: string}} Picture */
/** @typedef {{kind: "sound", file: string, repeats: boolean}} Sound */
/** @typedef {{kind: "fact", name: string, holds: boolean}} Fact */
/** @typedef {{kind: "count", name: string, amount: number, sets: boolean}} Count */
/** @typedef {{kind: "question", name: string, text: string}} Question */
/** @typedef {{kind: "jump", target: string}} Jump */
/** @typedef {(Words | Picture | Sound | Fact | Count | Question | Jump) & {when: Requirement[]}} Step */
/** @typedef {{text: string, once: boolean, keys: string, when: Requirement[], steps: Step[], target: string}} Choice */
/**
 * @typedef {{kind: "stop"} | {kind: "choices", choices: Choice[]} | {kind: "onward", target: string} |
 *   {kind: "chance", targets: string[]} | {kind: "ending", result: string, name: string}} Exit
 */
/** @typedef {{steps: Step[], exit: Exit}} Body */
/**
 * @typedef {object} Card
 * @property {string} id its knot's name; empty for what comes before the first knot
 * @property {string} title
 * @property {string} ink
 * @property {string} file
 * @property {number} start the offset of its ink in its file
 * @property {number} line
 * @property {boolean} named whether it can be renamed and led to
 * @property {string[]} from the ids of the cards that lead to it
 * @property {Body} [body] what it says, unless only ink can say that
 */
/** @typedef {"fact" | "count" | "answer"} Sort */
/** @typedef {{name: string, title: string, sort: Sort, start: number, token: string, used: boolean}} Thing */
/** @typedef {{title: string, author: string, start: string, things: Thing[], cards: Card[]}} Deck */
/** @typedef {{file: string, start: number, end: number, text: string}} Splice */
/** @typedef {{file: string, line: number, message: string, label: string, splices: Splice[]}} Fix */
/** @typedef {{card: string, title: string, file: string, line: number, message: string, warning: boolean, blank: boolean, undecided: boolean, path: string, fix: Fix | null}} Problem */

/**
 * Follows a card's change of ink name in a body that is being edited, so that it need not be drawn again.
 * @param {Body} body
 * @param {string} from
 * @param {string} to
 */
export function followRename({ steps, exit }, from, to) {
  const renamed = (/** @type {string} */ name) =>
    name === from || name.startsWith(`${from}.`) ? to + name.slice(from.length) : name;
  const choices = exit.kind === "choices" ? exit.choices : [];
  for (const part of [exit, ...steps, ...choices, ...choices.flatMap((choice) => choice.steps)]) {
    if ("target" in part) part.target = renamed(part.target);
    if ("targets" in part) part.targets = part.targets.map(renamed);
    if ("when" in part) part.when.forEach((requirement) => (requirement.subject = renamed(requirement.subject)));
  }
}
