// The verdict, the things to mend and the endings, beside the story.

import { button, linkButton } from "./controls.js";
import { onPress } from "./news.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";

/** @import {FoundEnding, Mark, Place} from "./review.js" */
/** @import {Fix, Problem} from "../cards/model.js" */
/** @import {Workbench} from "./workbench.js" */

/** @param {Workbench} workshop */
export function showReports(workshop) {
  const { desk, review, editor, mending, panes } = workshop;
  const report = find("#report", HTMLElement);
  const longer = find("#longer", HTMLElement);
  const firstProblem = find("#first-problem", HTMLElement);

  /**
   * A button that names a place by its card or by its line, whichever the writer is looking at.
   * @param {Omit<Place, "path">} place
   * @param {() => void} action
   */
  const placeButton = ({ file, line, scene }, action) => {
    const link = linkButton("", action);
    const inInk = desk.files.length > 1 ? say("workshop.file-line", file, line) : say("workshop.line", line);
    link.append(make("span", "for-ink", inInk), make("span", "for-cards", scene || say("workshop.show-me")));
    return link;
  };

  /** @param {Mark} mark */
  const markItem = (mark) => {
    const item = make("li", mark.warning ? "warning" : "fault");
    const place = placeButton(mark, () => workshop.reveal(mark.file, mark.line));
    item.append(make("b", "", mark.title), " · ", place, make("span", "message", mark.message));
    if (mark.path) item.append(linkButton(say("workshop.play-there"), () => workshop.play(mark.path)));
    return item;
  };

  /** @param {FoundEnding} ending */
  const endingItem = (ending) => {
    const item = make("li", ending.kind);
    item.append(
      make("b", "", ending.announcement),
      placeButton(ending, () => workshop.revealFound(ending.file, ending.line)),
      linkButton(say("workshop.play-there-in", ending.choices), () => workshop.play(ending.path)),
    );
    return item;
  };

  /** @param {Fix} fix */
  const fixItem = (fix) => {
    const item = make("li", "fault fixable");
    // The next fix moves up into its place.
    item.dataset.once = "";
    const place = placeButton({ ...fix, scene: "" }, () => workshop.reveal(fix.file, fix.line));
    const mend = onPress(button(say("cards.fix", fix.label), "small"), async () => {
      await mending.apply(fix);
      workshop.reveal(fix.file, fix.line);
    });
    item.append(place, make("span", "message", fix.message), mend);
    return item;
  };

  /** @param {Problem[]} problems which are listed once for each message, with all the cards that have it */
  const problemItems = (problems) =>
    [...new Set(problems.map(({ message }) => message))].map((message) => {
      const alike = problems.filter((problem) => problem.message === message);
      const item = make("li", alike[0].warning ? "warning" : "fault");
      const links = alike.flatMap(({ title, file, line }) => [
        " · ",
        linkButton(title || say("cards.beginning"), () => workshop.reveal(file, line)),
      ]);
      item.append(...links.slice(1), make("span", "message", message));
      return item;
    });

  /** Whether what is to be mended was found in a story that the check had passed. */
  let wasPassed = false;
  const blanks = () => mending.problems.filter(({ blank }) => blank);
  const drawVerdict = () => {
    const { latest } = review;
    // A check passes an empty card, a slip that is still ink, and a card that stops as any ending in ink may.
    const undecided = panes.writing === "ink" ? [] : mending.problems.filter(({ undecided }) => undecided);
    const undone = latest?.mood === "good" && wasPassed ? [...mending.fixes, ...blanks(), ...undecided].length : 0;
    if (undone) showVerdict(say("workshop.unfinished", undone), "unsure");
    else showVerdict(latest?.verdict ?? say("workshop.reading"), latest?.mood ?? "unsure");
  };
  const drawProblems = () => {
    const onCards = panes.writing !== "ink" && mending.problems.length > 0;
    const items = onCards
      ? problemItems(mending.problems)
      : [...mending.fixes.map(fixItem), ...mending.others.map(markItem), ...problemItems(blanks())];
    const remarks = (review.latest?.remarks ?? []).map((remark) => make("li", "hint", remark));
    find("#marks", HTMLElement).replaceChildren(...items, ...remarks);
    report.classList.toggle("has-fix", mending.fixes.length > 0);
    firstProblem.hidden = mending.problems.length === 0;
  };
  const drawEndings = () => {
    const endings = workshop.shape?.endings ?? [];
    find("#endings ul", HTMLElement).replaceChildren(...endings.map(endingItem));
    find("#endings .empty", HTMLElement).hidden = endings.length > 0;
  };
  mending.addEventListener("found", () => {
    drawProblems();
    wasPassed = review.latest?.mood === "good";
    if (wasPassed) drawVerdict();
  });
  let { writing } = panes;
  panes.addEventListener("shown", () => {
    if (writing === panes.writing) return;
    writing = panes.writing;
    drawEndings();
    drawProblems();
    if (wasPassed) drawVerdict();
  });

  const draw = () => {
    const { latest } = review;
    drawVerdict();
    report.setAttribute("aria-busy", String(!latest));
    longer.hidden = !latest?.moreTimeCanHelp;
    drawEndings();
    find("#workshop", HTMLElement).classList.toggle("broken", Boolean(latest && !latest.found));
    editor.mark(review.marks);
  };
  review.addEventListener("marks", draw);
  review.addEventListener("busy", () => (review.latest ? report.setAttribute("aria-busy", "true") : draw()));
  // A phone has no room for the list above the cards.
  firstProblem.addEventListener("click", () => {
    const problem =
      document.querySelector(".card-problems .notice.bad") ?? document.querySelector(".card-problems .notice");
    problem?.scrollIntoView({ block: "center" });
    (problem?.querySelector("button") ?? problem?.closest("section"))?.focus({ preventScroll: true });
  });
  longer.addEventListener("click", () => {
    longer.hidden = true;
    showVerdict(say("workshop.searching"), "unsure");
    review.searchLonger();
  });
}

/**
 * @param {string} verdict
 * @param {"good" | "bad" | "unsure"} mood
 */
function showVerdict(verdict, mood) {
  const element = find("#verdict", HTMLElement);
  // Writing the same words again would have a screen reader say them after every pause in the typing.
  if (element.textContent !== verdict) element.textContent = verdict;
  find("#report", HTMLElement).dataset.mood = mood;
}
