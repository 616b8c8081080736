// Click-to-blank. The page holds the state: a blanked word sits inside a .blank, and its data-kind is its category.

import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";

/** Brings the page's passage to life. */
export function makeClickable() {
  const passage = find("#passage", HTMLElement);
  const picks = find("input[name=picks]", HTMLInputElement);
  const dialog = find("#kinds", HTMLDialogElement);
  const kindList = find("#kind", HTMLSelectElement);
  const kindNames = new Map([...kindList.options].map((option) => [option.value, option.text]));
  const words = [...passage.querySelectorAll("span")].filter((span) => span.classList.contains("word"));
  const names = new Set(
    [...kindList.options].filter((option) => option.matches(".name")).map((option) => option.value),
  );
  const ofGaps = passage.matches(".of-gaps");

  /** The one word that Tab stops at; the arrow keys reach the others. */
  let current = words[0];

  /** @param {HTMLElement} word */
  const blankAround = (word) => word.closest(".blank");

  /**
   * Makes a word and its small print say what they are, to the eye and to a screen reader.
   * @param {HTMLElement} word
   */
  function show(word) {
    const caption = blankAround(word)?.querySelector("small");
    word.setAttribute("role", "button");
    word.setAttribute("aria-pressed", String(Boolean(caption)));
    word.classList.toggle("pen", Boolean(caption));
    word.tabIndex = word === current ? 0 : -1;
    if (caption && !ofGaps) {
      caption.textContent = kindNames.get(word.dataset.kind ?? "") ?? "";
      caption.setAttribute("role", "button");
      caption.setAttribute("aria-haspopup", "dialog");
      caption.tabIndex = word.tabIndex;
    }
  }

  /** @param {HTMLElement} word */
  function moveTo(word) {
    const previous = current;
    current = word;
    if (previous) show(previous);
    show(word);
    word.focus();
  }

  /**
   * @param {HTMLElement} word
   * @param {boolean} blanked
   */
  function setBlank(word, blanked) {
    const around = blankAround(word);
    if (blanked && !around) {
      const blank = make("span", "blank");
      word.replaceWith(blank);
      blank.append(word, make("small"));
    } else if (!blanked) {
      around?.replaceWith(word);
    }
    show(word);
  }

  /**
   * A word, or for a name every use of it: a name that is blank in one place only would give itself away.
   * @param {HTMLElement} word
   */
  function withNamesakes(word) {
    const isName = (/** @type {HTMLElement} */ other) => !ofGaps && names.has(other.dataset.kind ?? "");
    return isName(word) ? words.filter((other) => isName(other) && other.textContent === word.textContent) : [word];
  }

  function record() {
    const list = words.flatMap((word, index) =>
      word.classList.contains("pen") ? [`${index}:${word.dataset.kind}`] : [],
    );
    picks.value = list.join(" ");
    picks.dispatchEvent(new Event("input", { bubbles: true }));
    find("#tally", HTMLElement).textContent = ofGaps ? say("fill.gaps", list.length) : say("fill.blanks", list.length);
  }

  /** @param {HTMLElement} word */
  function askKind(word) {
    find("h2", HTMLElement, dialog).textContent = say("fill.which-kind", word.textContent ?? "");
    kindList.value = word.dataset.kind ?? "";
    for (const chip of dialog.querySelectorAll(".chip")) {
      chip.setAttribute("aria-pressed", String(chip.getAttribute("value") === word.dataset.kind));
    }
    dialog.showModal();
  }

  /** @param {EventTarget | null} target */
  function press(target) {
    if (!(target instanceof HTMLElement)) return;
    if (target.matches(".word")) {
      const blanked = !blankAround(target);
      for (const word of withNamesakes(target)) setBlank(word, blanked);
      moveTo(target);
      record();
    } else if (target.matches("small") && target.previousElementSibling instanceof HTMLElement) {
      moveTo(target.previousElementSibling);
      askKind(target.previousElementSibling);
    }
  }

  passage.addEventListener("click", (event) => press(event.target));

  passage.addEventListener("keydown", (event) => {
    if (!current) return;
    const at = words.indexOf(current);
    /** @type {Record<string, number>} */
    const moves = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - 8,
      ArrowDown: at + 8,
      Home: 0,
      End: words.length,
    };
    const wanted = moves[event.key];
    if (event.key === "Enter" || event.key === " ") {
      press(event.target);
    } else if (wanted === undefined) {
      return;
    } else {
      moveTo(words[Math.max(0, Math.min(words.length - 1, wanted))] ?? current);
    }
    event.preventDefault();
  });

  dialog.addEventListener("submit", ({ submitter }) => {
    if (!current || !(submitter instanceof HTMLButtonElement)) return;
    for (const word of withNamesakes(current)) {
      word.dataset.kind = submitter.value === "listed" ? kindList.value : submitter.value;
      show(word);
    }
    record();
  });

  // Enter in one of the options should choose again, where the form's first button would start a game.
  find(".choosing", HTMLElement).addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
      event.preventDefault();
      find("#choose", HTMLButtonElement).click();
    }
  });

  /** Takes up the picks again, which after the Back button may be newer than the page that the server sent. */
  function restore() {
    const kinds = new Map(picks.value.split(" ").map((pick) => [pick.split(":")[0], pick.split(":")[1]]));
    words.forEach((word, index) => {
      const kind = kinds.get(String(index));
      if (kind) word.dataset.kind = kind;
      setBlank(word, Boolean(kind));
    });
    record();
  }

  passage.setAttribute("aria-describedby", "how");
  restore();
}
