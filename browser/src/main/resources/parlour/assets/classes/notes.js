// Shows the comments on a piece of work, each at its scene, and sends the forms among them without leaving the page.
// The server draws them; this puts them in the elements marked data-notes, and the rest in data-other-notes.

import { discard } from "../site/kept.js";
import { say } from "../site/messages.js";
import { morph } from "../site/morph.js";
import { make, post } from "../site/page.js";
import { every, peek } from "./polling.js";

const SECONDS_BETWEEN_LOOKS = 10;

/** @typedef {{scenes: Record<string, string>, brief: string}} Drawn HTML, by the name of the scene that it goes with */

export class Notes {
  #root;
  #address;
  #asked = 0;
  /** @type {Drawn} */
  #drawn = { scenes: {}, brief: "" };
  /** @type {WeakMap<Element, string>} */
  #shown = new WeakMap();
  /** @type {WeakSet<HTMLFormElement>} */
  #sending = new WeakSet();

  /**
   * @param {HTMLElement} root
   * @param {() => string} address where the comments are now, or empty text if there can be none
   * @param {(form: HTMLFormElement) => Promise<string | undefined>} [objection] says why a form cannot be sent yet
   */
  constructor(root, address, objection = async () => undefined) {
    this.#root = root;
    this.#address = address;
    root.addEventListener("submit", async (event) => {
      const form = event.target;
      if (!(form instanceof HTMLFormElement && "note" in form.dataset)) return;
      event.preventDefault();
      if (this.#sending.has(form)) return;
      this.#sending.add(form);
      form.querySelector("[role=alert]")?.remove();
      const problem = (await objection(form)) ?? (await this.#send(form, event.submitter));
      this.#sending.delete(form);
      if (problem) complain(form, problem);
    });
    every(SECONDS_BETWEEN_LOOKS, () => this.refresh());
  }

  /** Whether there are any. */
  get exist() {
    return Object.keys(this.#drawn.scenes).length > 0;
  }

  /** Asks the server again. */
  async refresh() {
    const mine = ++this.#asked;
    const address = this.#address();
    const response = address ? await peek(address) : undefined;
    const drawn = response?.ok ? await response.json().catch(() => undefined) : undefined;
    if (mine !== this.#asked || !drawn) return;
    this.#drawn = drawn;
    this.draw();
  }

  /** Takes them all down, for another piece of work. */
  clear() {
    this.#asked++;
    this.#drawn = { scenes: {}, brief: "" };
    this.draw();
  }

  /** Puts them in their places, which may be new ones. */
  draw() {
    const left = new Map(Object.entries(this.#drawn.scenes));
    for (const slot of this.#root.querySelectorAll("[data-notes]")) {
      const scene = slot.closest("[data-scene]")?.getAttribute("data-scene") ?? "";
      this.#fill(slot, (scene && left.get(scene)) || "");
      if (scene) left.delete(scene);
    }
    this.#fill(this.#root.querySelector("[data-other-notes]"), [...left.values()].join(""));
    this.#fill(this.#root.querySelector("[data-brief]"), this.#drawn.brief);
    this.#root.querySelector(".no-notes")?.toggleAttribute("hidden", this.exist);
  }

  /**
   * @param {Element | null} slot
   * @param {string} html
   */
  #fill(slot, html) {
    if (!slot || this.#shown.get(slot) === html) return;
    this.#shown.set(slot, html);
    morph(slot, html);
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement | null} button
   * @returns {Promise<string | undefined>} why it was not taken
   */
  async #send(form, button) {
    const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
    if (button instanceof HTMLButtonElement && button.name) fields.push([button.name, button.value]);
    const response = await post(button?.getAttribute("formaction") ?? form.action, fields).catch(() => undefined);
    if (!response?.ok) return (await response?.json().catch(() => undefined))?.error ?? say("classes.comment.notSent");
    form.reset();
    discard(form);
    const fold = form.closest("details");
    fold?.removeAttribute("open");
    fold?.querySelector("summary")?.focus();
    await this.refresh();
    return undefined;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {string} problem
 */
function complain(form, problem) {
  const notice = make("p", "notice bad", problem);
  notice.setAttribute("role", "alert");
  form.append(notice);
}
