// Parlour in one file. The part of the address after # says which of its pages shows, so Back and bookmarks work.

import { pageData } from "../engine/page-data.js";
import { showPack } from "../fill/pack.js";
import "./finishing.js";
import { find } from "../site/page.js";
import "../site/presses.js";
import "../site/reading.js";
import { say } from "../site/messages.js";
import { showShelf } from "../stories/shelf.js";
import { BrowserStore } from "../workshop/browser-store.js";
import { Workbench } from "../workshop/workbench.js";

/** @type {Workbench | undefined} */
let workshop;

/** @type {Record<string, (() => unknown) | undefined>} what each page needs when it first shows */
const openers = {
  stories: () => showShelf(find("#stories-page", HTMLElement), pageData("stories"), "#stories/", say("site.stories")),
  fill: () => showPack(find("#fill-page", HTMLElement), pageData("fill"), "#fill/"),
  workshop: () => {
    workshop = new Workbench(new BrowserStore(), { libraryStory });
    return workshop.start();
  },
};

/** @param {string} name */
async function libraryStory(name) {
  /** @type {import("../stories/shelf.js").CarriedStory[]} */
  const stories = pageData("stories");
  const carried = Object.entries(stories.find((story) => story.name === name)?.carried ?? {});
  return { files: pageData("sources")[name], media: carried.map(([name, { data }]) => ({ name, data })) };
}

async function route() {
  const wanted = /^#(\w*)/.exec(location.hash)?.[1];
  const pages = [...document.querySelectorAll("main > div")];
  const page = pages.find(({ id }) => id === `${wanted}-page`) ?? pages[0];
  const name = page.id.replace(/-page$/, "");
  for (const other of pages) other.toggleAttribute("hidden", other !== page);
  document.body.dataset.page = name;
  document.title = "Parlour";
  for (const link of document.querySelectorAll(".masthead nav a")) {
    const isHere = link.getAttribute("href") === `#${name}`;
    link.setAttribute("aria-current", String(isHere));
    if (isHere) document.title = `${link.textContent} · Parlour`;
  }
  if (name !== "workshop" && workshop?.panes.isShowing("play")) workshop.panes.show("map");
  const open = openers[name];
  openers[name] = undefined;
  await open?.();
}

// Following it would leave the page that is showing.
find(".skip", HTMLElement).addEventListener("click", (event) => {
  event.preventDefault();
  find("main", HTMLElement).focus();
});
addEventListener("hashchange", route);
await route();
