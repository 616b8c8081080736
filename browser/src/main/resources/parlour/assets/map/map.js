// The page that shows a library story's map.

import { find } from "../site/page.js";
import { printOnPages } from "./printing.js";
import { Viewer } from "./viewer.js";

new Viewer(find(".viewer", HTMLElement));

const spoiler = find(".spoiler", HTMLDetailsElement);
spoiler.addEventListener("toggle", () => {
  find(".spoiler-warning", HTMLElement).hidden = spoiler.open;
  // The button that was just pressed has gone.
  if (spoiler.open && !location.search) find(".window", HTMLElement).focus({ preventScroll: true });
});
window.addEventListener("beforeprint", () => (spoiler.open = true));
printOnPages(spoiler);
find("#print", HTMLElement).addEventListener("click", () => window.print());
