// The Play tab: the story on the desk in Parlour's browser player, which carries on through each edit.

import { oneAtATime } from "./asking.js";
import { startWorker } from "./calls.js";
import { linkButton } from "./controls.js";
import { reasonOf } from "./news.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";
import { LocalPlayer } from "../stories/local-player.js";

/** @import {Content} from "./store.js" */
/** @import {Workbench} from "./workbench.js" */

const PAUSE_BEFORE_REPLAYING = 250;

/** Tells its listeners when the writer has "moved". */
export class Rehearsal extends EventTarget {
  #workshop;
  #player;
  #variables = find("#variables", HTMLElement);
  /** @type {Content | undefined} the version that is being played */
  #content;
  /** The cards that it was told just stop, which depends on the way of writing. */
  #undecided = "";
  #turns = Promise.resolve();

  /** The writer's moves. An edit that spoils them for a moment does not lose them. */
  journal = "";
  /** Playing has a worker of its own, so that a long check does not hold up a choice. */
  ask = startWorker();

  /** @param {Workbench} workshop */
  constructor(workshop) {
    super();
    this.#workshop = workshop;
    const { desk, review, panes } = workshop;
    const stage = find("#stage", HTMLElement);
    this.#player = new LocalPlayer(stage, {
      call: this.ask,
      onMove: (state, answered) => this.#moved(state, answered),
      rehearsal: true,
    });
    const follow = oneAtATime(async () => void (panes.isShowing("play") && (await this.#catchUp())));
    review.addEventListener("marks", () => follow(this.#content ? PAUSE_BEFORE_REPLAYING : 0));
    panes.addEventListener("shown", () => (panes.isShowing("play") ? follow(0) : this.#leave()));
    desk.addEventListener("opened", () => {
      this.#leave();
      this.journal = "";
      stage.hidden = this.#variables.hidden = true;
    });
  }

  /** @param {string} path a way through the last version that worked */
  async replay(path) {
    await this.#catchUp();
    await this.#player.replay(path);
    this.#keep(this.#player.saved);
  }

  #leave() {
    if (this.#content) this.#player.close();
    this.#content = undefined;
  }

  #catchUp() {
    const open = async () => {
      const { review, media, shape } = this.#workshop;
      const content = review.working?.content;
      const undecided = shape?.undecided ?? [];
      if (!content || (content === this.#content && JSON.stringify(undecided) === this.#undecided)) return;
      const addresses = await Promise.all(content.media.map(async (file) => [file.name, await media.address(file)]));
      const story = { files: content.files, media: Object.fromEntries(addresses.filter(([, address]) => address)) };
      await this.#player.open({ ...story, undecided }, this.journal).catch(reasonOf);
      this.#content = content;
      this.#undecided = JSON.stringify(undecided);
      find("#stage", HTMLElement).hidden = false;
    };
    return (this.#turns = this.#turns.then(open, open));
  }

  /** @param {string} journal */
  #keep(journal) {
    this.journal = journal;
    this.dispatchEvent(new Event("moved"));
  }

  /**
   * @param {import("../stories/local-player.js").GameState} state
   * @param {boolean} answered
   */
  #moved({ saved, variables, failure }, answered) {
    // Keeping the opening keeps its luck, so that the pane does not roll new dice at every key.
    if (answered || !this.journal) this.#keep(saved);
    const before = new Set([...this.#variables.children].map((variable) => variable.textContent));
    const chips = Object.entries(variables).map(([name, value]) => {
      const title = this.#workshop.review.working?.things?.find((thing) => thing.name === name)?.title ?? name;
      const chip = make("span", "variable");
      chip.append(make("code", "for-ink", `${name} = ${value}`), make("span", "for-cards", inWords(title, `${value}`)));
      chip.classList.toggle("changed", before.size > 0 && !before.has(chip.textContent));
      return chip;
    });
    const mend =
      failure && linkButton(say("workshop.show-failure"), () => this.#workshop.revealFound(failure.file, failure.line));
    this.#variables.replaceChildren(...(mend ? [mend] : []), ...chips);
    this.#variables.hidden = this.#variables.children.length === 0;
  }
}

/**
 * A remembered thing as someone who writes on cards knows it.
 * @param {string} title
 * @param {string} value
 */
function inWords(title, value) {
  if (value === "true") return say("workshop.variable-true", title);
  if (value === "false") return say("workshop.variable-false", title);
  return say("workshop.variable-is", title, value || "…");
}
