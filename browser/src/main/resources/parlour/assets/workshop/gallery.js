// The tab that shows a story's pictures and sounds.

import { button } from "./controls.js";
import { kindOf, previewOf, wordsIn } from "./media-dialog.js";
import { onPress } from "./news.js";
import { remove } from "./removed.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";

/** @import {Medium} from "./store.js" */
/** @import {Workbench} from "./workbench.js" */

/** @param {Workbench} workshop */
export function offerGallery(workshop) {
  const { desk, panes } = workshop;
  const list = find("#gallery ul", HTMLElement);
  /** @type {Medium[] | undefined} */
  let shown;

  /** @param {Medium} medium */
  const itemFor = (medium) => {
    const item = make("li", "card");
    const preview = previewOf(kindOf(medium), "", wordsIn(medium.name));
    workshop.media.address(medium).then((address) => address && (preview.src = address));
    const removal = onPress(button(say("media.remove"), "quiet small", say("media.remove-named", medium.name)), () =>
      remove(desk, medium).then(() => find("#add-picture", HTMLElement).focus()),
    );
    const size = make("span", "hint", say("media.kilobytes", Math.ceil(medium.size / 1024)));
    item.append(preview, make("code", "", medium.name), size, removal);
    return item;
  };
  const draw = () => {
    if (!panes.isShowing("gallery") || shown === desk.media) return;
    shown = desk.media;
    list.replaceChildren(...shown.map(itemFor));
    find("#gallery .empty", HTMLElement).hidden = shown.length > 0;
  };
  desk.addEventListener("change", draw);
  desk.addEventListener("opened", draw);
  panes.addEventListener("shown", draw);
  onPress(find("#add-picture", HTMLElement), () => workshop.placeMedium("picture"));
  onPress(find("#add-sound", HTMLElement), () => workshop.placeMedium("sound"));
  onPress(find("#insert-picture", HTMLElement), () => workshop.placeMedium("picture"));
}
