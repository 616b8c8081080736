// The teacher's page for a story: the game beside its map, both leading to the scenes and their comments below.

import { Viewer } from "../map/viewer.js";
import { find, make } from "../site/page.js";
import { play } from "./playing.js";

const report = find("#report", HTMLElement);
const map = find(".viewer", HTMLElement);
const commentHere = find("#comment-here", HTMLElement);
const scenes = [...document.querySelectorAll(".scene[data-name]")].filter((scene) => scene instanceof HTMLElement);
/** @type {HTMLElement | undefined} */
let playing;

/** @param {Element} box */
function sceneOf(box) {
  const line = Number(box.getAttribute("data-line"));
  return scenes
    .filter(({ dataset }) => dataset.file === box.getAttribute("data-file") && Number(dataset.from) <= line)
    .pop();
}

function markPlace() {
  for (const box of map.querySelectorAll("[data-box]")) {
    box.classList.toggle("playing", Boolean(playing) && sceneOf(box) === playing);
  }
  commentHere.hidden = !playing?.dataset.name;
  commentHere.textContent = `Comment on “${playing?.querySelector("h3")?.textContent}”`;
}

async function check() {
  const response = await fetch(report.dataset.address ?? "", { headers: { Accept: "application/json" } }).catch(
    () => undefined,
  );
  const answer = await response?.json().catch(() => undefined);
  if (!response?.ok || !answer) {
    report.replaceChildren(make("p", "notice bad", answer?.error ?? "It could not be checked. Reload to try again."));
    return;
  }
  report.innerHTML = answer.report;
  find("#side-by-side", HTMLElement).hidden = !answer.map;
  const drawing = document.createElement("template");
  drawing.innerHTML = answer.map;
  const svg = drawing.content.querySelector("svg");
  if (svg) new Viewer(map).show(svg);
  markPlace();
}

map.addEventListener("click", ({ target }) => {
  const box = target instanceof Element && target.closest("[data-box]");
  if (box) sceneOf(box)?.focus();
});
commentHere.addEventListener("click", () => {
  const box = playing?.querySelector(":scope > div > details textarea");
  box?.closest("details")?.setAttribute("open", "");
  if (box instanceof HTMLElement) box.focus();
});
check();
play({
  rehearsal: true,
  onMove({ scene }) {
    playing = scenes.find(({ dataset }) => dataset.name === scene);
    markPlace();
  },
});
