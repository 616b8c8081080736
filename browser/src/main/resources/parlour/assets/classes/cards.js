// The page of pupils' cards.

import { find } from "../site/page.js";

find("#print", HTMLElement).addEventListener("click", () => print());
