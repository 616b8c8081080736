// Calls the engine, in this page or in a worker. The calls and their names are in `parlour.browser`.

import { carriedResources, pageScript } from "./page-data.js";

const FOLDER = "/assets/engine/";

/** The engine's refusal of something that the user gave it. The message is for them, in the page's language. */
export class BadInput extends Error {}

/** Why a call to a worker has no answer: the worker was stopped first. */
export class Stopped extends Error {}

/** Why a call failed: it needed one of the server's assets, and the server is away. */
export class Unreachable extends Error {}

/** @typedef {{call: (name: string, request?: unknown) => any}} Engine */

/** @type {Promise<Engine> | undefined} */
let loading;

/**
 * The engine in this page, whose calls answer at once. Long work belongs in an {@link EngineWorker}.
 * @returns {Promise<Engine>}
 */
export function loadEngine() {
  loading ??= loadScript().then(
    () => {
      globalThis.parlourResource = (name) => carriedResources().get(name);
      /** @type {Engine} */
      const engine = { call: (name, request) => replyOf(parlourEngine(name, request)) };
      engine.call("language.choose", document.documentElement.lang);
      return engine;
    },
    (failure) => {
      loading = undefined;
      throw failure;
    },
  );
  return loading;
}

/** An engine of its own in a worker, which starts at the first call and takes calls in turn. */
export class EngineWorker {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{resolve: (outcome: EngineOutcome) => void, reject: (failure: Error) => void}[]} */
  #waiting = [];

  /**
   * @param {string} name
   * @param {unknown} [request]
   * @returns {Promise<any>}
   */
  async call(name, request) {
    (this.#worker ??= this.#start()).postMessage({ name, request });
    return replyOf(await new Promise((resolve, reject) => this.#waiting.push({ resolve, reject })));
  }

  /**
   * Ends the worker and all that it holds, even in the middle of a call. The next call starts another.
   * @param {Error} [reason] what unanswered calls are rejected with
   */
  stop(reason = new Stopped()) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#waiting.splice(0).forEach((call) => call.reject(reason));
  }

  #start() {
    const worker = new Worker(workerAddress());
    worker.onmessage = (event) => worker === this.#worker && this.#waiting.shift()?.resolve(event.data);
    worker.onerror = (event) => worker === this.#worker && this.stop(new Error(event.message ?? "No engine loaded"));
    worker.postMessage({ language: document.documentElement.lang, resources: carriedResources() });
    return worker;
  }
}

/** @type {string | undefined} */
let address;

// The worker is a classic script, since Chrome starts no module worker from a page that was opened as a file.
function workerAddress() {
  if (address) return address;
  const [engine, worker] = [pageScript("engine/engine.js"), pageScript("engine/worker.js")];
  address =
    engine && worker
      ? URL.createObjectURL(new Blob([engine, "\n;", worker], { type: "text/javascript" }))
      : `${FOLDER}worker.js`;
  return address;
}

/** @returns {Promise<unknown>} */
function loadScript() {
  return new Promise((resolve, reject) => {
    if ("parlourEngine" in globalThis) return resolve(undefined);
    const script = document.createElement("script");
    script.src = `${FOLDER}engine.js`;
    script.onload = resolve;
    script.onerror = () => reject(new Error("No engine loaded"));
    document.head.append(script);
  });
}

/** @param {EngineOutcome} outcome */
function replyOf(outcome) {
  if (outcome.refusal !== undefined) throw new BadInput(outcome.refusal);
  if (outcome.unreachable) throw new Unreachable(outcome.failure);
  if (outcome.failure !== undefined) throw new Error(outcome.failure);
  return outcome.reply;
}
