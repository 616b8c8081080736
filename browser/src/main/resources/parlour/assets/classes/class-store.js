// A class on the server, as the workshop's place to keep drafts. The other end is parlour.web.classes.DraftRoutes.

import { say } from "../site/messages.js";
import { find, post } from "../site/page.js";
import { answered, Refused } from "../workshop/asking.js";
import { storeName } from "./leftovers.js";

const PATIENCE_MILLIS = 30_000;
const PATIENCE_WITH_MEDIA = 180_000;

/** @returns {import("../workshop/store.js").Store} */
export function classStore() {
  return {
    name: storeName(),
    // Only the workshop's page carries these words, and only it asks for them.
    get where() {
      return say("classes.store.where");
    },
    get saved() {
      return say("classes.store.saved");
    },
    list: () => read("/me/drafts"),
    open: (id) =>
      read(`/me/drafts/${encodeURIComponent(id)}`).catch((error) => {
        if (!(error instanceof Refused && error.status === 404)) throw error;
      }),
    save: ({ id, ...change }) => read(`/me/drafts/${id}`, JSON.stringify(change)),
    history: (id) => read(`/me/drafts/${id}/history`),
    revision: (id, number) => read(`/me/drafts/${id}/revision?number=${number}`),
    async setDeleted(id, deleted) {
      await answered(post(`/me/works/${id}/bin`, { binned: deleted ? "yes" : "no" }));
    },
    async erase(id) {
      await answered(post(`/me/works/${id}/erase`));
    },
    async putMedium(hash, blob) {
      const form = new FormData();
      form.append("file", blob, "medium");
      await answered(send(`/me/media/${hash}`, form, PATIENCE_WITH_MEDIA));
    },
    medium: (hash) => whole(send(`/me/media/${hash}`, undefined, PATIENCE_WITH_MEDIA), (response) => response.blob()),
  };
}

/**
 * @param {string} address
 * @param {string} [json] to post
 * @returns {Promise<any>}
 */
function read(address, json) {
  return whole(send(address, json, PATIENCE_MILLIS), (response) => response.json());
}

/**
 * An answer that stops half-way, or a Wi-Fi portal's page in its place, is no answer.
 * @template T
 * @param {Promise<Response>} request
 * @param {(response: Response) => Promise<T>} take
 */
async function whole(request, take) {
  return take(await answered(request)).catch(() => {
    throw new Refused(say("site.unreachable"), 0);
  });
}

/**
 * @param {string} address
 * @param {string | FormData | undefined} body
 * @param {number} patience a request to a laptop that has gone to sleep would otherwise hold up every later save
 */
function send(address, body, patience) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patience);
  return fetch(address, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      Accept: "application/json",
      "X-CSRF-Token": find("meta[name=csrf]", HTMLMetaElement).content,
      ...(typeof body === "string" && { "Content-Type": "application/json" }),
    },
    body,
    signal: giveUp.signal,
  });
}
