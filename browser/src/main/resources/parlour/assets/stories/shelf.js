// The stories that an offline page carries, each of which keeps its game in this browser.

import { loadEngine } from "../engine/calls.js";
import { bytesOf } from "../engine/page-data.js";
import { say } from "../site/messages.js";
import { make } from "../site/page.js";
import { recall, remember } from "../site/storage.js";
import { LocalPlayer } from "./local-player.js";

/**
 * What `parlour.offline.OfflineStory` puts in a page.
 * @typedef {object} CarriedStory
 * @property {string} name
 * @property {string} key
 * @property {string} title
 * @property {string} author
 * @property {string} language
 * @property {string[]} cover
 * @property {number} minutes
 * @property {{name: string, text: string}[]} files
 * @property {Record<string, {type: string, data: string}>} carried
 * @property {boolean} webPictures
 */

/** @type {Map<CarriedStory, Record<string, string>>} */
const addresses = new Map();
/** @type {Map<string, string>} games that the browser would not keep */
const unkept = new Map();

/**
 * Plays one story, carrying on where it was left.
 * @param {HTMLElement} element
 * @param {CarriedStory} story
 * @param {string} [shelf] the address of the other stories
 * @returns {Promise<() => void>} closes it
 */
export async function showStory(element, story, shelf) {
  const { call } = await loadEngine();
  const key = storageKey(story);
  const heading = make("div", "story-heading");
  heading.append(make("h1", "", story.title));
  if (story.language) heading.firstElementChild?.setAttribute("lang", story.language);
  if (story.author) heading.append(make("p", "hint", say("player.by", story.author)));
  const place = make("div");
  const keeping = make("p", "hint no-print");
  const page = make("div", "story-page");
  page.append(heading, place, keeping);
  if (shelf) page.append(Object.assign(make("a", "button quiet no-print", say("player.shelf")), { href: shelf }));
  element.replaceChildren(page);

  const player = new LocalPlayer(place, {
    call,
    wholePage: true,
    onUnreadable: (saved) => remember(`${key}-kept`, saved),
    onMove({ saved }, answered) {
      // The opening is kept too, as it may have drawn lots. A game that an edit has shortened is kept until a move.
      if (!answered && recall(key) !== undefined) return void (keeping.textContent = say("player.saved"));
      const isKept = remember(key, saved);
      if (isKept) unkept.delete(key);
      else unkept.set(key, saved);
      keeping.textContent = isKept ? say("player.saved") : say("player.unsaved");
    },
  });
  const open = () => player.open(playable(story), unkept.get(key) ?? recall(key) ?? "");
  const closing = new AbortController();
  addEventListener("storage", (event) => event.key === key && event.newValue !== player.saved && open(), closing);
  await open();
  return () => {
    closing.abort();
    player.close();
  };
}

/**
 * Shows a card for each story, or the story that the address names, for as long as the page is open.
 * @param {HTMLElement} element
 * @param {CarriedStory[]} stories
 * @param {string} prefix what comes before a story's name in its address, such as `#stories/`
 * @param {string} [title] the heading above the cards
 */
export async function showShelf(element, stories, prefix, title) {
  const { call } = await loadEngine();
  const shelved = stories.map((story, at) =>
    stories.findIndex((other) => other.name === story.name) === at
      ? story
      : { ...story, name: `${story.name}-${at + 1}`, key: `${story.key}-${at + 1}` },
  );
  /** @param {CarriedStory} story */
  const addressOf = (story) => prefix + encodeURIComponent(story.name);
  /** @param {CarriedStory} story */
  const card = (story) => {
    const item = make("li", "card");
    item.innerHTML = call("player.card", { story: { ...playable(story), files: [] }, address: addressOf(story) });
    const isBegun = unkept.has(storageKey(story)) || recall(storageKey(story)) !== undefined;
    const play = make("a", "button", isBegun ? say("player.resume") : say("player.play"));
    play.href = addressOf(story);
    play.append(make("span", "visually-hidden", `: ${story.title}`));
    item.appendChild(make("p", "row story-actions")).append(play);
    return item;
  };
  let showing = Promise.resolve(() => {});
  const route = async () => {
    const story = shelved.find((candidate) => addressOf(candidate) === location.hash);
    if (story) return showStory(element, story, prefix.replace(/\/$/, ""));
    const cards = make("ul", "cards story-shelf");
    cards.append(...shelved.map(card));
    element.replaceChildren(...(title ? [make("h1", "", title)] : []), cards);
    return () => {};
  };
  const follow = () => {
    showing = showing.then((close) => {
      close();
      if (element.offsetParent) scrollTo(0, 0);
      return route().catch((failure) => {
        element.replaceChildren(make("p", "notice bad keep-lines", failure.message));
        return () => {};
      });
    });
  };
  addEventListener("hashchange", follow);
  follow();
  await showing;
}

/** @param {CarriedStory} story */
function storageKey(story) {
  return `parlour-story-${story.key}`;
}

/**
 * The story as the engine takes it, with an address in place of each picture and sound.
 * @param {CarriedStory} story
 */
function playable(story) {
  const { carried, ...rest } = story;
  const media =
    addresses.get(story) ??
    Object.fromEntries(
      Object.entries(carried).map(([name, { type, data }]) => [
        name,
        URL.createObjectURL(new Blob([bytesOf(data)], { type })),
      ]),
    );
  addresses.set(story, media);
  return { ...rest, media };
}
