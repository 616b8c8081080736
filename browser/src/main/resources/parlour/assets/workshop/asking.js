// Asking a server or a store for something, and being refused.

import { say } from "../site/messages.js";

/** A server's or a store's own reason for saying no. */
export class Refused extends Error {
  /**
   * @param {string} message
   * @param {number} status as in HTTP, or 0 if the server could not be reached
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether asking again later may work. */
  get passes() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

/**
 * Waits for a request, and rejects with a Refused unless it went well.
 * @param {Promise<Response>} request
 */
export async function answered(request) {
  const response = await request.catch(() => {
    throw new Refused(say("workshop.unreachable"), 0);
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Refused(refusal.error ?? say("workshop.no-answer"), response.status);
}

/**
 * Makes a task that runs after a pause and never overlaps itself, so that fast typing asks one thing at a time.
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
