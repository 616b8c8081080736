// The page that `parlour.offline.StoryExport` writes.

import { pageData } from "../engine/page-data.js";
import { find } from "../site/page.js";
import "../site/reading.js";
import { showShelf, showStory } from "./shelf.js";

const { title, hasShelf, stories } = pageData("export");
const place = find("#stories", HTMLElement);
await (hasShelf ? showShelf(place, stories, "#stories/", title) : showStory(place, stories[0]));
