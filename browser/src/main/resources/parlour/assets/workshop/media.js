// The bytes of stories' pictures and sounds, wherever they are just now: on their way to the store, or in it.

import { Refused } from "./asking.js";
import { admit } from "./calls.js";
import { bytesIn } from "./tidying.js";

/** @import {Arriving, Whole} from "./calls.js" */
/** @import {Outbox} from "./outbox.js" */
/** @import {Content, Medium, Store} from "./store.js" */

export class Media {
  #store;
  #outbox;
  /** @type {Map<string, Blob>} what this page has seen, so that playing carries on while a store is away */
  #blobs = new Map();
  /** @type {Map<string, string>} */
  #addresses = new Map();

  /**
   * @param {Store} store
   * @param {Outbox} outbox
   */
  constructor(store, outbox) {
    this.#store = store;
    this.#outbox = outbox;
  }

  /**
   * Keeps a picture or sound for a story that has room for it.
   * @param {Pick<Content, "files" | "media">} story
   * @param {Arriving} wanted
   */
  async add(story, wanted) {
    const medium = await admit(story, wanted);
    const blob = new Blob([wanted.bytes], { type: medium.type });
    this.#blobs.set(medium.hash, blob);
    await this.#outbox.hold(medium.hash, blob);
    return medium;
  }

  /** @param {Medium} medium */
  async blob({ hash }) {
    const blob = this.#blobs.get(hash) ?? (await this.#outbox.held(hash)) ?? (await this.#store.medium(hash));
    this.#blobs.set(hash, blob);
    return blob;
  }

  /**
   * @param {Medium} medium
   * @returns {Promise<string | undefined>} undefined if its store cannot give it just now
   */
  async address(medium) {
    try {
      const blob = new Blob([await this.blob(medium)], { type: medium.type });
      if (!this.#addresses.has(medium.hash)) {
        // Opened by itself, an SVG at a blob: address could run script as this site. At a data: address it cannot.
        const address = medium.type === "image/svg+xml" ? await dataAddress(blob) : URL.createObjectURL(blob);
        this.#addresses.set(medium.hash, address);
      }
      return this.#addresses.get(medium.hash);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      return undefined;
    }
  }

  /**
   * @param {Content} content
   * @returns {Promise<Whole>}
   */
  async whole({ files, media }) {
    const packed = media.map(async (medium) => ({ name: medium.name, bytes: await bytesIn(await this.blob(medium)) }));
    return { files, media: await Promise.all(packed) };
  }

  /**
   * A story in the form that the server takes.
   * @param {Content} content
   */
  async json({ files, media }) {
    const encoded = media.map(async (medium) => {
      const address = await dataAddress(await this.blob(medium));
      return { name: medium.name, data: address.slice(address.indexOf(",") + 1) };
    });
    return JSON.stringify({ version: 2, files, media: await Promise.all(encoded) });
  }
}

/**
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
function dataAddress(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
