// "What happens next?": a card's choices, its ending, or the card that follows it.

import { usualSteps } from "./adding.js";
import { action, box, drawer, group, icon, iconAction, labelled, line, select, sentence, tick } from "./fields.js";
import { cardOptions, cardPicker, NEW } from "./pickers.js";
import { askAbout, needed } from "./questions.js";
import { onlyIf, requirementRows } from "./requirements.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";
import { orderTools, stepRows } from "./steps.js";

/** @import {CardView} from "./card-view.js" */
/** @import {Option} from "./fields.js" */
/** @import {Body, Choice, Exit} from "./model.js" */

let radioGroups = 0;

/**
 * @param {CardView} view
 * @param {Body} body
 */
export function exitPanel(view, body) {
  const { exit } = body;
  const isOpen = exit.kind === "stop" || (exit.kind === "choices" && exit.choices.length === 0);
  const leave = (/** @type {Exit} */ other) => view.rearrange(() => (body.exit = other));
  const undecide = (/** @type {string} */ words) => action(words, "remove", () => leave({ kind: "stop" }));
  const addChoice = action(
    say("cards.add-choice"),
    "add",
    () => askForChoice(view, body),
    isOpen ? "small" : "quiet small",
  );
  const panel = group(`card-exit is-${isOpen ? "stop" : exit.kind}`, say("cards.next"));

  if (isOpen) {
    const ways = [
      addChoice,
      action(say("cards.is-ending"), "ending", () => leave({ kind: "ending", result: "neither", name: "" })),
      action(say("cards.go-on"), "onward", () =>
        askWhere(view, say("cards.go-on"), 1, ([target]) => leave({ kind: "onward", target })),
      ),
      action(say("cards.by-chance"), "chance", () =>
        askWhere(view, say("cards.by-chance"), 2, (targets) => leave({ kind: "chance", targets })),
      ),
    ];
    panel.append(make("p", "card-prompt", say("cards.next")), box("card-buttons", ...ways));
  } else if (exit.kind === "choices") {
    panel.append(
      ...exit.choices.map((choice) => choiceRow(view, exit.choices, choice)),
      box("card-buttons", addChoice),
    );
  } else if (exit.kind === "onward") {
    const where = destination(
      view,
      say("cards.then-go-to"),
      () => exit.target,
      (id) => (exit.target = id),
    );
    panel.append(where, box("card-buttons", undecide(say("cards.not-onward"))));
  } else if (exit.kind === "chance") {
    const another = () =>
      askWhere(view, say("cards.add-way"), 1, ([id]) => leave({ ...exit, targets: [...exit.targets, id] }));
    const tools = box("card-buttons", action(say("cards.add-way"), "add", another), undecide(say("cards.not-chance")));
    panel.append(
      make("p", "card-prompt", say("cards.chance-picks")),
      ...exit.targets.map((_, place) => chanceRow(view, exit, place)),
      tools,
    );
  } else if (exit.kind === "ending") {
    const radios = `card-ending-${radioGroups++}`;
    const results = ["win", "lose", "neither"].map((result) =>
      tick(
        say(`cards.result.${result}`),
        exit.result === result,
        () => view.change(() => (exit.result = result)),
        "radio",
        radios,
      ),
    );
    const name = line("", exit.name, (text) => view.change(() => (exit.name = text)), say("cards.ending-example"));
    const heading = make("p", "card-prompt", say("cards.is-ending"));
    heading.prepend(icon("ending"));
    name.maxLength = 100;
    panel.append(heading, group("card-buttons", say("cards.how-it-ends"), ...results));
    panel.append(box("card-buttons", labelled(say("cards.ending-name"), name), undecide(say("cards.not-ending"))));
  }
  return view.shows(exit, panel);
}

/**
 * @param {CardView} view
 * @param {Choice[]} choices
 * @param {Choice} choice
 */
function choiceRow(view, choices, choice) {
  const name = say("cards.choice", choices.indexOf(choice) + 1);
  const words = view.takesThings(
    sentence(name, choice.text, (text) => view.change(() => (choice.text = text)), say("cards.choice-example")),
  );
  const once = () =>
    tick(say("cards.once"), choice.once, (on) => view.rearrange(() => Object.assign(choice, { once: on })));
  const [more, tools] = drawer(
    (task) => iconAction(say("cards.options-for", name), "more", task),
    () => [
      onlyIf(view, choice.when),
      ...usualSteps(view, choice.steps),
      ...orderTools(view, choices, choice),
      ...(choice.once ? [] : [once()]),
    ],
  );
  const where = destination(
    view,
    say("cards.goes-to"),
    () => choice.target,
    (id) => (choice.target = id),
  );
  const row = group("card-choice", name, ...requirementRows(view, choice.when));
  row.append(
    view.shows(choice, box("card-line", words, more)),
    tools,
    ...stepRows(view, choice.steps, say("cards.choice-words")),
    where,
  );
  if (choice.once) where.append(once());
  return row;
}

/**
 * @param {CardView} view
 * @param {{targets: string[]}} exit
 * @param {number} place
 */
function chanceRow(view, exit, place) {
  const row = destination(
    view,
    say("cards.way", place + 1),
    () => exit.targets[place],
    (id) => (exit.targets[place] = id),
  );
  const remove = () => view.rearrange(() => (exit.targets.splice(place, 1), exit));
  if (exit.targets.length > 2) row.append(iconAction(say("cards.remove-way", place + 1), "remove", remove));
  return row;
}

/**
 * A menu of where something leads, and a button that goes to that card.
 * @param {CardView} view
 * @param {string} words
 * @param {() => string} get
 * @param {(id: string) => void} set
 */
function destination(view, words, get, set) {
  const open = action(say("cards.open"), "", () => view.open(get().split(".")[0]), "link");
  view.follow(() => {
    const title = cardOptions(view.editor.deck).find(([id]) => id === get().split(".")[0])?.[1];
    open.hidden = title === undefined;
    open.setAttribute("aria-label", say("cards.open-card", title ?? ""));
  });
  const menu = cardPicker(view, "", get, (id) => view.change(() => set(id)));
  return box("card-destination", icon("onward"), labelled(words, menu), open);
}

/**
 * The fields that ask where something is to lead, and what that comes to: a card that is there, or a new one.
 * @param {CardView} view
 * @param {string} question
 * @param {HTMLInputElement} [namesake] the field whose words name a new card that is given no name
 */
function wayFields({ editor }, question, namesake) {
  /** @type {Option[]} */
  const options = [[NEW, say("cards.a-new-card")], ...cardOptions(editor.deck)];
  const name = Object.assign(needed(say("cards.card-example")), { required: !namesake });
  const naming = labelled(say("cards.call-card"), name);
  const menu = select("", options, NEW, (value) => (naming.hidden = name.disabled = value !== NEW));
  namesake?.addEventListener("input", () => (name.placeholder = namesake.value));
  const target = async (/** @type {string} */ group) =>
    menu.value === NEW ? editor.edit({ edit: "add", title: name.value || namesake?.value }, { group }) : menu.value;
  return { fields: [labelled(question, menu), naming], target };
}

/**
 * @param {CardView} view
 * @param {Body} body
 */
async function askForChoice(view, body) {
  const words = needed(say("cards.choice-example"));
  const way = wayFields(view, say("cards.where"), words);
  const fields = [labelled(say("cards.what-choice"), words), ...way.fields];
  const target = await askAbout(say("cards.add-choice"), fields, say("cards.add-it"), () => way.target(view.group));
  if (!target) return;
  const choice = { text: words.value.trim(), once: false, keys: "", when: [], steps: [], target };
  view.change(
    () =>
      (body.exit = { kind: "choices", choices: [...(body.exit.kind === "choices" ? body.exit.choices : []), choice] }),
  );
  view.draw(choice);
}

/**
 * @param {CardView} view
 * @param {string} title
 * @param {number} count how many cards to ask for
 * @param {(targets: string[]) => void} then
 */
async function askWhere(view, title, count, then) {
  const ways = Array.from({ length: count }, (_, place) =>
    wayFields(view, count > 1 ? say("cards.way", place + 1) : say("cards.where")),
  );
  const targets = await askAbout(
    title,
    ways.flatMap((way) => way.fields),
    say("cards.ok"),
    () => Promise.all(ways.map((way) => way.target(""))),
  );
  if (targets?.every((target) => target !== undefined)) then(targets);
}
