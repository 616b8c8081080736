// Asks for a picture or a sound, and for a few words that describe it.

import { button, onChosen, openDialog } from "./controls.js";
import { attempt } from "./news.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { tidied } from "./tidying.js";

/** @import {Desk} from "./desk.js" */
/** @import {Media} from "./media.js" */
/** @import {Medium} from "./store.js" */
/** @import {Tidied} from "./tidying.js" */
/** @typedef {"picture" | "sound"} Kind */
/** @typedef {{name: string, description: string, kind: Kind}} Added */

export class MediaDialog {
  #desk;
  #media;
  #dialog = find("#adding", HTMLDialogElement);
  #preview = find(".preview", HTMLElement, this.#dialog);
  #description = find("#description", HTMLInputElement);
  #chooser = find("#chosen-medium", HTMLInputElement);
  /** @type {Tidied | Medium | undefined} */
  #chosen;
  /** @type {Added | undefined} */
  #added;

  /**
   * @param {Desk} desk
   * @param {Media} media
   */
  constructor(desk, media) {
    this.#desk = desk;
    this.#media = media;
    const camera = find("#photographed", HTMLInputElement);
    for (const input of [this.#chooser, camera]) onChosen(input, ([file]) => this.offer(file));
    find("#choose-medium", HTMLElement).addEventListener("click", () => this.#chooser.click());
    find("#photograph", HTMLElement).addEventListener("click", () => camera.click());
    this.#dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(() => desk.busy(this.#add()));
    });
  }

  get isOpen() {
    return this.#dialog.open;
  }

  /**
   * Adds a picture or sound to the story's files, or picks one that is there.
   * @param {Kind} kind
   * @param {File} [file] one that was dropped or pasted
   * @returns {Promise<Added | undefined>} undefined if the writer thinks better of it
   */
  async ask(kind, file) {
    this.#added = undefined;
    this.#show(kind, undefined, "");
    openDialog(this.#dialog);
    const closed = new Promise((resolve) => this.#dialog.addEventListener("close", resolve, { once: true }));
    if (file) this.offer(file);
    await closed;
    this.#preview.replaceChildren();
    return this.#added;
  }

  /** @param {File} file one to show in the open dialog */
  offer(file) {
    return attempt(async () => {
      this.#dialog.setAttribute("aria-busy", "true");
      const chosen = await tidied(file, false).finally(() => this.#dialog.removeAttribute("aria-busy"));
      this.#show(kindOf(chosen), chosen, URL.createObjectURL(new Blob([chosen.bytes], { type: chosen.type })));
    });
  }

  /**
   * @param {Kind} kind
   * @param {Tidied | Medium | undefined} chosen
   * @param {string} address
   */
  #show(kind, chosen, address) {
    this.#chosen = chosen;
    this.#dialog.dataset.kind = kind;
    // An iPad offers only its music for "audio/*", and no voice memo or downloaded file.
    this.#chooser.accept = kind === "picture" ? "image/*" : "";
    this.#preview.replaceChildren(...(chosen ? [previewOf(kind, address, say("media.chosen"))] : []));
    find(".describing", HTMLElement, this.#dialog).hidden = find("#add-medium", HTMLElement).hidden = !chosen;
    this.#description.value = chosen && "name" in chosen ? wordsIn(chosen.name) : "";
    const had = chosen ? [] : this.#desk.media.filter((medium) => kindOf(medium) === kind);
    find(".again", HTMLElement, this.#dialog).hidden = had.length === 0;
    find(".again ul", HTMLElement, this.#dialog).replaceChildren(...had.map((medium) => this.#again(medium)));
    if (chosen) this.#description.focus();
  }

  /** @param {Medium} medium */
  #again(medium) {
    const item = make("li");
    const pick = item.appendChild(button(wordsIn(medium.name), "quiet small"));
    this.#media.address(medium).then((address = "") => {
      if (kindOf(medium) === "picture") pick.prepend(previewOf("picture", address, ""));
      pick.addEventListener("click", () => this.#show(kindOf(medium), medium, address));
    });
    return item;
  }

  async #add() {
    const [chosen, description] = [this.#chosen, this.#description.value.trim()];
    if (!chosen) return;
    const medium = "name" in chosen ? chosen : await this.#media.add(this.#desk.content, { ...chosen, description });
    const isNew = !this.#desk.media.some((other) => other.name === medium.name);
    if (isNew) this.#desk.revise({ media: [...this.#desk.media, medium] });
    this.#added = { name: medium.name, description, kind: kindOf(medium) };
    this.#dialog.close();
  }
}

/**
 * @param {{type: string}} file
 * @returns {Kind}
 */
export function kindOf({ type }) {
  return type.startsWith("audio/") ? "sound" : "picture";
}

/**
 * @param {Kind} kind
 * @param {string} address
 * @param {string} label
 */
export function previewOf(kind, address, label) {
  const element = Object.assign(
    kind === "picture" ? make("img") : make("audio"),
    kind === "picture" ? { alt: label } : { controls: true, preload: "none" },
  );
  if (kind === "sound") element.setAttribute("aria-label", label);
  if (address) element.src = address;
  return element;
}

/** @param {string} name a file's name, which was made from its first description */
export function wordsIn(name) {
  return name.replace(/^.*\/|\.\w+$/g, "").replace(/[-_]+/g, " ");
}
