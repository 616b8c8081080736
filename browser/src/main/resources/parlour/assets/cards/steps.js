// The steps of a card or of a choice: words, pictures, sounds, and what the story remembers.

import {
  action,
  box,
  drawer,
  group,
  icon,
  iconAction,
  labelled,
  line,
  lines,
  select,
  sentence,
  tick,
  whole,
} from "./fields.js";
import { cardPicker, thingPicker } from "./pickers.js";
import { onlyIf, requirementRows } from "./requirements.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";

/** @import {CardView} from "./card-view.js" */
/** @import {Option} from "./fields.js" */
/** @import {Count, Picture, Sound, Step} from "./model.js" */

/**
 * @param {CardView} view
 * @param {Step[]} steps
 * @param {string} placeholder what an empty field of words invites
 */
export function stepRows(view, steps, placeholder) {
  return steps.map((step) => {
    const name = say(`cards.step.${step.kind}`);
    const [more, tools] = drawer(
      (task) => iconAction(say("cards.options-for", name), "more", task),
      () => [...(step.kind === "note" ? [] : [onlyIf(view, step.when)]), ...orderTools(view, steps, step)],
    );
    const content = view.shows(step, box("card-step-content", ...fields(view, step, placeholder)));
    const when = requirementRows(view, step.when, step.kind === "jump" ? 1 : 0);
    const row = group(`card-step is-${step.kind}`, name, ...when, box("card-line", content, more), tools);
    row.classList.toggle("is-conditional", when.length > 0);
    return row;
  });
}

/**
 * The buttons that move something within its list, or take it out.
 * @template {object} T
 * @param {CardView} view
 * @param {T[]} list
 * @param {T} item
 */
export function orderTools(view, list, item) {
  const place = list.indexOf(item);
  const move = (/** @type {number} */ by) => () =>
    view.rearrange(() => {
      list.splice(place + by, 0, ...list.splice(place, 1));
      return item;
    });
  const remove = () =>
    view.rearrange(() => {
      list.splice(place, 1);
      return list[Math.max(0, place - 1)];
    });
  return [
    ...(place > 0 ? [action(say("cards.move-up"), "up", move(-1))] : []),
    ...(place < list.length - 1 ? [action(say("cards.move-down"), "down", move(1))] : []),
    action(say("cards.remove"), "remove", remove, "danger small"),
  ];
}

/**
 * @param {CardView} view
 * @param {Step} step
 * @param {string} placeholder
 * @returns {(HTMLElement | SVGElement)[]}
 */
function fields(view, step, placeholder) {
  const write = (/** @type {string} */ text) => view.change(() => Object.assign(step, { text }));
  switch (step.kind) {
    case "text":
      return [view.takesThings(lines(say("cards.step.text"), step.text, write, placeholder))];
    case "note":
      return [icon("note"), lines(say("cards.step.note"), step.text, write, say("cards.note-example"))];
    case "picture":
      return [picture(view, step), labelled(say("cards.describe"), line("", step.text, write))];
    case "sound":
      return sound(view, step);
    case "fact": {
      const set = (/** @type {string} */ value) => view.change(() => (step.holds = value === "remember"));
      const how = select(say("cards.what-to-do"), verbs("remember", "forget"), step.holds ? "remember" : "forget", set);
      return [icon("fact"), how, thingPicker(view, say("cards.which-fact"), "fact", step)];
    }
    case "count":
      return count(view, step);
    case "question":
      return [
        icon("question"),
        view.takesThings(sentence(say("cards.step.question"), step.text, write)),
        labelled(say("cards.remember-as"), thingPicker(view, "", "answer", step)),
      ];
    case "jump": {
      const set = (/** @type {string} */ id) => view.change(() => (step.target = id));
      return [
        icon("onward"),
        labelled(
          say("cards.go-to"),
          cardPicker(view, "", () => step.target, set),
        ),
      ];
    }
  }
}

/**
 * @param {string[]} names
 * @returns {Option[]}
 */
function verbs(...names) {
  return names.map((name) => [name, say(`cards.verb.${name}`)]);
}

/**
 * @param {CardView} view
 * @param {Count} step
 */
function count(view, step) {
  let verb = step.sets ? "set" : step.amount < 0 ? "take" : "add";
  let number = verb === "take" ? -step.amount : step.amount;
  const write = () =>
    view.change(() => Object.assign(step, { sets: verb === "set", amount: verb === "take" ? -number : number }));
  const how = select(say("cards.what-to-do"), verbs("add", "take", "set"), verb, (value) => {
    verb = value;
    write();
  });
  const amount = whole(say("cards.number"), number, (value) => {
    number = value;
    write();
  });
  return [icon("count"), box("card-pair", how, amount), thingPicker(view, say("cards.which-count"), "count", step)];
}

/**
 * @param {CardView} view
 * @param {Picture} step
 */
function picture(view, step) {
  const image = Object.assign(make("img"), { alt: step.text });
  view.workshop.mediaUrl(step.file).then((address) => {
    if (address) image.src = address;
    else image.replaceWith(make("span", "hint", absence(step.file)));
  });
  return image;
}

/**
 * @param {CardView} view
 * @param {Sound} step
 */
function sound(view, step) {
  const player = Object.assign(make("audio"), { controls: true, preload: "none" });
  player.setAttribute("aria-label", step.file);
  view.workshop.mediaUrl(step.file).then((address) => {
    const stops = step.file.toLowerCase() === "none";
    if (address) player.src = address;
    else player.replaceWith(make("span", "hint", stops ? say("cards.silence") : absence(step.file)));
  });
  return [
    icon("sound"),
    player,
    tick(say("cards.repeats"), step.repeats, (on) => view.change(() => (step.repeats = on))),
  ];
}

/** @param {string} file a picture or a sound that the story does not hold */
function absence(file) {
  return /^https?:/i.test(file) ? say("cards.on-the-web", file) : say("cards.no-file", file);
}
