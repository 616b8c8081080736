// The map beside the story: a picture where a server can lay one out, and always in words.

import { oneAtATime, Refused } from "./asking.js";
import { summarise } from "./calls.js";
import { printOnPages } from "../map/printing.js";
import { Viewer } from "../map/viewer.js";
import { find, make } from "../site/page.js";

/** @import {Workbench} from "./workbench.js" */

const PAUSE_BEFORE_DRAWING = 350;
const PAUSE_BEFORE_RETRYING = 5000;

/**
 * @param {Workbench} workshop
 * @param {((chart: string, title: string) => Promise<string>) | undefined} drawChart gives a chart's SVG
 */
export function showMaps(workshop, drawChart) {
  const { desk, review, panes } = workshop;
  const pane = find("#map", HTMLElement);
  const words = find("details", HTMLDetailsElement, pane);
  const viewer = new Viewer(find(".viewer", HTMLElement, pane));
  const detail = find("#detail", HTMLSelectElement);
  const shown = { chart: "", words: "" };

  /** @param {boolean} isDrawn */
  const showDrawn = (isDrawn) => {
    if (pane.classList.contains("in-words") === isDrawn) words.open = !isDrawn;
    pane.classList.toggle("in-words", !isDrawn);
  };
  const drawSoon = oneAtATime(async () => {
    const { id } = desk;
    const chart = workshop.shape?.chart;
    if (!drawChart || !chart || !panes.isShowing("map")) return;
    const { title } = await summarise(desk.files);
    if (title + chart === shown.chart) return;
    try {
      const picture = Object.assign(make("div"), { innerHTML: await drawChart(chart, title) });
      if (id !== desk.id) return;
      shown.chart = title + chart;
      showDrawn(true);
      viewer.show(find("svg", SVGSVGElement, picture));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      shown.chart = "";
      showDrawn(false);
      if (error.passes) drawSoon(PAUSE_BEFORE_RETRYING);
    }
  });
  const showWords = () => {
    const html = workshop.shape?.words ?? "";
    if (html !== shown.words) find("#outline", HTMLElement).innerHTML = shown.words = html;
  };
  const update = () => {
    showWords();
    drawSoon(shown.chart ? PAUSE_BEFORE_DRAWING : 0);
  };

  showDrawn(Boolean(drawChart));
  printOnPages(pane);
  review.addEventListener("marks", update);
  panes.addEventListener("shown", () => {
    showWords();
    drawSoon(0);
  });
  desk.addEventListener("opened", () => {
    shown.chart = "";
    find(".window", HTMLElement, pane).replaceChildren();
    viewer.forgetPlace();
    update();
  });
  detail.addEventListener("change", () => {
    viewer.forgetPlace();
    review.chartAt(detail.value);
  });
  find("#print", HTMLElement).addEventListener("click", () => window.print());
  pane.addEventListener("click", (event) => {
    const target = event.target instanceof Element ? event.target.closest("[data-line], a") : null;
    if (target instanceof HTMLAnchorElement) {
      // Following the link would change the address, which in the one file says which page is showing.
      event.preventDefault();
      find(`${target.hash} button`, HTMLElement, pane).focus();
    } else if (target) {
      // A picture can be older than the words, which have the lines of the last version that worked.
      const box = pane.querySelector(`#box-${target.getAttribute("data-box")} [data-line]`) ?? target;
      workshop.revealFound(box.getAttribute("data-file") ?? "", Number(box.getAttribute("data-line")));
    }
  });
}
