// How the workshop talks to the server, and tells its writer what came of it.

import { find, make, post } from "../site/page.js";

/** The server's own reason for saying no. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if the server could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether asking again later may work. */
  get passes() {
    return [0, 429, 502, 503, 504].includes(this.status);
  }
}

/**
 * Waits for a request, and rejects with a Refused unless it went well.
 * @param {Promise<Response>} request
 */
export async function answered(request) {
  const response = await request.catch(() => {
    throw new Refused("Parlour cannot be reached just now. You can carry on writing.", 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Refused(refusal.error ?? "Parlour could not answer just now.", response.status);
}

/**
 * Posts some fields and reads the JSON that comes back.
 * @param {string} url
 * @param {Record<string, string> | string[][]} fields
 * @returns {Promise<any>}
 */
export async function ask(url, fields) {
  return (await answered(post(url, fields))).json();
}

/**
 * Makes a task that runs after a pause and never overlaps itself, so that fast typing sends one request at a time.
 * @param {() => Promise<void>} task
 * @returns {(pause: number) => void} asks for another run, so many milliseconds from now
 */
export function oneAtATime(task) {
  let timer = 0;
  let running = false;
  let due = false;
  const run = async () => {
    due = true;
    if (running) return;
    running = true;
    try {
      while (due) {
        due = false;
        await task();
      }
    } finally {
      running = false;
    }
  };
  return (pause) => {
    clearTimeout(timer);
    due = false;
    timer = setTimeout(run, pause);
  };
}

/**
 * Shows one piece of news above the editor, in place of the last.
 * @param {string} text
 * @param {"good" | "bad" | ""} [mood]
 * @param {HTMLElement[]} actions
 */
export function tell(text, mood = "", ...actions) {
  const news = find("#news", HTMLElement);
  const notice = make("p", `notice row ${mood}`);
  notice.append(
    make("span", "", text),
    ...actions,
    linkButton("Close", () => notice.remove()),
  );
  news.replaceChildren(notice);
}

/** @param {unknown} error */
export function tellOf(error) {
  if (!(error instanceof Refused)) throw error;
  tell(error.message, "bad");
}

/**
 * A button that looks like a link.
 * @param {string} text
 * @param {() => void} [action]
 */
export function linkButton(text, action) {
  const button = make("button", "link", text);
  button.type = "button";
  if (action) button.addEventListener("click", action);
  return button;
}
