// Any page that shows the comments on one piece of work.

import { find } from "../site/page.js";
import { Notes } from "./notes.js";

const root = find("[data-comments]", HTMLElement);
new Notes(root, () => root.dataset.comments ?? "");
