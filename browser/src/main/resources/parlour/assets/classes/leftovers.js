// Sends the work that a workshop left unsent when it was closed, from whichever page the pupil is on.

import { find } from "../site/page.js";
import { keysStarting } from "../site/storage.js";

const ROLL_CALL_MILLIS = 200;
const workshops = new BroadcastChannel("class-workshops");
let isWorkshop = false;
let sending = Promise.resolve();

/** What the workshop calls the signed-in pupil's store. */
export function storeName() {
  return `pupil-${find("meta[name=pupil]", HTMLMetaElement).content}`;
}

/** Says that this page is a workshop, which sends its own work and needs no other page to. */
export function answerForUnsent() {
  isWorkshop = true;
  workshops.addEventListener("message", ({ data }) => data === "anyone?" && workshops.postMessage("here"));
}

/** @returns {Promise<boolean>} false if some is still unsent, and no workshop is open to say so */
export async function sendLeftovers() {
  const isLeft = () => keysStarting(`parlour.unsent.${storeName()}.`).length > 0;
  if (!isLeft() || (await isAWorkshopOpen())) return true;
  // Whatever goes wrong, the work stays in the outbox, and the workshop will give the reason.
  await (sending = sending.then(send).catch(() => undefined));
  return !isLeft();
}

async function isAWorkshopOpen() {
  let answered = false;
  const hear = (/** @type {MessageEvent} */ { data }) => (answered ||= data === "here");
  workshops.addEventListener("message", hear);
  workshops.postMessage("anyone?");
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MILLIS));
  workshops.removeEventListener("message", hear);
  return answered || isWorkshop;
}

async function send() {
  const [{ Saver }, { Desk }, { classStore }] = await Promise.all([
    import("../workshop/saver.js"),
    import("../workshop/desk.js"),
    import("./class-store.js"),
  ]);
  // The server works out a title that is left empty, which spares this page the engine.
  const saver = new Saver(classStore(), new Desk(), async () => ({ title: "", opening: "" }));
  await saver.settled().finally(() => saver.stop());
}
