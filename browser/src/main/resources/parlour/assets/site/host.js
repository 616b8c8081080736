// Keeps the part of a host's page that tells of the network up to date, as devices get through and addresses change.

import { reconnected } from "./connection.js";
import { morph } from "./morph.js";
import { find } from "./page.js";

const LOOK_MILLIS = 3_000;

const part = find("[data-follows]", HTMLElement);
let shown = part.innerHTML;

async function look() {
  const response = await fetch(String(part.dataset.follows), { cache: "no-store" });
  const latest = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("[data-follows]");
  if (latest && latest.innerHTML !== shown) morph(part, (shown = latest.innerHTML));
}

async function follow() {
  if (!document.hidden) await look().catch(reconnected);
  setTimeout(follow, LOOK_MILLIS);
}

setTimeout(follow, LOOK_MILLIS);
