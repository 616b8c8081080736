// Makes a press do one thing, and only when it was meant. The server guards against repeats too: this spares the
// person a refusal, and covers what the server cannot know, which is that a new button slid under the pointer.

const DOUBLE_CLICK_MILLIS = 400;
const DOUBLE_CLICK_PIXELS = 24;
const RESEND_MILLIS = 1_000;

/** @type {MouseEvent | undefined} */
let lastClick;
/** @type {SubmitEvent | undefined} */
let lastSent;

/**
 * Inside an element marked data-once, drops the second half of a double click or tap, and blinks to say so. A button
 * that is made to be pressed quickly is marked data-repeats.
 * @param {MouseEvent} click
 */
function dropSecondClick(click) {
  if (click.detail === 0 || !(click.target instanceof Element)) return;
  const control = click.target.closest("button, a");
  if (!control) return;
  if (lastClick && isDouble(lastClick, click) && control.closest("[data-once]")) {
    click.preventDefault();
    click.stopImmediatePropagation();
    control.animate({ opacity: [1, 0.3, 1] }, 300);
  } else {
    lastClick = control.matches("[data-once] :not([data-repeats])") ? click : undefined;
  }
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isDouble(first, second) {
  const moved = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_CLICK_MILLIS && moved < DOUBLE_CLICK_PIXELS;
}

/**
 * Asks the question in data-confirm, of the button or its form, before any script acts on the form.
 * @param {SubmitEvent} event
 */
function askFirst(event) {
  const question =
    event.submitter?.dataset.confirm ?? (event.target instanceof HTMLElement && event.target.dataset.confirm);
  if (question && !confirm(question)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/**
 * Lets the browser post a form only once, where it would give up on the first request and send another.
 * @param {SubmitEvent} event
 */
function sendOnce(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post") return;
  if (lastSent?.submitter === event.submitter && event.timeStamp - lastSent.timeStamp < RESEND_MILLIS) {
    event.preventDefault();
  } else {
    lastSent = event;
  }
}

addEventListener("click", dropSecondClick, true);
addEventListener("submit", askFirst, true);
addEventListener("submit", sendOnce);
addEventListener("input", () => (lastSent = undefined));
addEventListener("pageshow", () => (lastSent = undefined));
