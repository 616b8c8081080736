// The verdict and the list of things to mend, beside the editor.

import { linkButton } from "./asking.js";
import { find, make } from "../site/page.js";

/** @typedef {{title: string, file: string, line: number, message: string, warning: boolean, path: string}} Mark */

/**
 * @param {string} verdict
 * @param {"good" | "bad" | "unsure"} mood
 */
export function showVerdict(verdict, mood) {
  const element = find("#verdict", HTMLElement);
  // Writing the same words again would have a screen reader say them after every pause in the typing.
  if (element.textContent !== verdict) element.textContent = verdict;
  find("#report", HTMLElement).dataset.mood = mood;
}

/**
 * @param {Mark[]} marks
 * @param {string[]} remarks
 * @param {boolean} namesFiles whether the story has several files, so that a line number is not enough
 */
export function showMarks(marks, remarks, namesFiles) {
  const items = [...marks]
    .sort((one, other) => Number(one.warning) - Number(other.warning))
    .map((mark) => {
      const item = make("li", mark.warning ? "warning" : "fault");
      const place = linkButton(`${mark.title}, ${namesFiles ? `${mark.file} ` : ""}line ${mark.line}`);
      Object.assign(place.dataset, { file: mark.file, line: mark.line });
      item.append(place, `: ${mark.message} `);
      if (mark.path) {
        const replay = linkButton("Play the way there");
        replay.dataset.path = mark.path;
        item.append(replay);
      }
      return item;
    });
  find("#marks", HTMLElement).replaceChildren(...items, ...remarks.map((remark) => make("li", "hint", remark)));
}
