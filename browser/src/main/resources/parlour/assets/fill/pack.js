// The fill-ins that an offline page carries: a list, and for each its form, its sheet or its cloze, all drawn by the
// engine. Each keeps its words in this browser, and every step in the tab's history.

import { BadInput, loadEngine } from "../engine/calls.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";
import { recall, remember } from "../site/storage.js";
import { listenForDice } from "./boxes.js";
import { showBank } from "./cloze.js";
import { listOf, titleOf } from "./pack-list.js";

/** @typedef {import("./pack-list.js").PackEntry} PackEntry */
/** @typedef {{entries: PackEntry[], words: Record<string, string[]>}} Pack what `parlour.offline.FillPack` writes */
/** @typedef {Record<string, string>} Fields a form's words, and in `do` the press that shows them again */

const LAST = "parlour-fill-last";

/**
 * Shows the list, or the fill-in that the address names, for as long as the page is open. A pack of one has no list.
 * @param {HTMLElement} element
 * @param {Pack} pack
 * @param {string} prefix what comes before a fill-in's id in its address, such as `#fill/`
 * @param {boolean} [resume] whether a page opened with no address goes back to an unfinished fill-in
 */
export async function showPack(element, { entries, words }, prefix, resume = false) {
  const { call } = await loadEngine();
  const alone = entries.length === 1;
  /** @type {Map<string, string>} what the browser would not keep */
  const unkept = new Map();
  const addressOf = (/** @type {PackEntry} */ entry) => prefix + entry.id;
  const current = () => (alone ? entries[0] : entries.find((entry) => addressOf(entry) === location.hash));

  /** @param {PackEntry} entry @returns {Fields} */
  const kept = ({ id }) => JSON.parse(unkept.get(id) ?? recall(`parlour-fill-${id}`) ?? "{}");

  /** @param {PackEntry} entry @param {Fields} fields */
  function keep({ id }, fields) {
    if (!remember(`parlour-fill-${id}`, JSON.stringify(fields))) unkept.set(id, JSON.stringify(fields));
    remember(LAST, fields.do === "go" ? "" : id);
  }

  /**
   * Shows what follows a press.
   * @param {PackEntry} entry
   * @param {Fields} pressed
   * @returns {Fields} what would show the same again
   */
  function show(entry, pressed) {
    const { form: html, sheet } = call("fill.press", {
      source: entry.source,
      words,
      fields: { do: "change", ...pressed },
    });
    const form = make("form", sheet ? "under-sheet stack no-print" : entry.cloze ? "" : "card");
    Object.assign(form, { innerHTML: html, noValidate: true, autocomplete: "off" });
    const marked = form.querySelector("#cloze-score p") ? (pressed.do === "answers" ? "answers" : "check") : "";
    const fields = () => ({ ...fieldsOf(form), do: sheet ? "go" : entry.cloze ? marked : "change" });
    element.innerHTML = sheet ?? "";
    const heading = sheet ? say("fill.your-story") : entry.cloze ? say("cloze.untitled") : say("fill.welcome");
    element.prepend(make("h1", sheet ? "visually-hidden" : "", heading));
    if (!sheet && !entry.cloze) element.append(make("p", "lead", say("fill.lead")));
    element.append(form, onward(entry, Boolean(sheet)));
    if (!alone) document.title = titleOf(entry);
    showBank();

    const typed = () => (entry.cloze ? { ...fields(), do: "" } : fields());
    form.addEventListener("input", () => keep(entry, typed()));
    form.addEventListener("change", () => mark(typed()));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const press = event.submitter?.getAttribute("value") ?? (entry.cloze ? "check" : "go");
      mark(fields());
      const shown = show(entry, { ...fieldsOf(form), do: press });
      history.pushState({ fill: shown }, "");
      keep(entry, shown);
      arrive();
    });
    return fields();
  }

  /** @param {PackEntry} entry @param {boolean} finished */
  function onward(entry, finished) {
    const row = make("p", finished ? "row afterword under-sheet no-print" : "row afterword no-print");
    if (!alone) {
      const others = entries.filter((other) => other !== entry);
      const alike = others.filter((other) => other.language === entry.language && other.cloze === entry.cloze);
      const another = make("a", finished ? "button big" : "", finished ? say("fill.another") : say("fill.different"));
      another.href = addressOf(anyOf(alike.length > 0 ? alike : others));
      row.append(another, Object.assign(make("a", "", say("fill.all-stories")), { href: prefix.replace(/\/$/, "") }));
    }
    if (finished) {
      row.appendChild(make("button", "quiet", say("fill.print"))).addEventListener("click", () => window.print());
    }
    return row;
  }

  /** Puts the reader, and a screen reader, where the new view begins. */
  function arrive() {
    if (!element.offsetParent) return;
    const start = element.querySelector("[autofocus]") ?? element.querySelector("h1");
    if (!(start instanceof HTMLElement)) return;
    if (start.matches("h1")) {
      start.tabIndex = -1;
      scrollTo(0, 0);
    }
    start.focus();
  }

  /** @param {boolean} opening whether the page has only just been opened, when a finished story is shown again */
  function route(opening) {
    const entry = current();
    if (!entry) {
      if (!opening && element.offsetParent) remember(LAST, "");
      return element.replaceChildren(...listOf(entries, addressOf));
    }
    const saved = kept(entry);
    const fields = (opening ? undefined : history.state?.fill) ?? (opening || saved.do !== "go" ? saved : {});
    const shown = show(entry, entry.cloze ? { do: "", ...fields } : fields);
    mark(shown);
    if (!opening) keep(entry, shown);
  }

  listenForDice(async (die) => {
    try {
      return { word: call("fill.roll", { ...die, words }) };
    } catch (failure) {
      if (failure instanceof BadInput) return { error: failure.message };
      throw failure;
    }
  });
  // A link to another address within the page is a step in its history too.
  addEventListener("popstate", () => {
    route(false);
    arrive();
  });
  const unfinished = entries.find((entry) => entry.id === recall(LAST));
  if (resume && unfinished && !alone && !location.hash) history.pushState(null, "", addressOf(unfinished));
  route(true);
}

/**
 * Notes the fields with this step of the history. Safari refuses after a hundred in half a minute.
 * @param {Fields} fields
 */
function mark(fields) {
  try {
    history.replaceState({ ...history.state, fill: fields }, "");
  } catch {
    // Back then finds the words as they were a moment before.
  }
}

/** @param {HTMLFormElement} form @returns {Fields} */
function fieldsOf(form) {
  return Object.fromEntries([...form.querySelectorAll("input")].map((input) => [input.name, input.value]));
}

/** @template T @param {T[]} things */
function anyOf(things) {
  return things[Math.floor(Math.random() * things.length)];
}
