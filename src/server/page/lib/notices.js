import { Conflict } from "./api.js";
import { button } from "./controls.js";
import { byId, fill, h } from "./dom.js";
import { capitalised } from "./words.js";

const NOTICE_MS = 5000;

/** The server's message as a sentence. @param {unknown} error */
export function messageOf(error) {
  const text = error instanceof Error ? error.message : String(error);
  const startsWithFileName = /^\S+[.:]\S* /.test(text);
  return `${startsWithFileName ? text : capitalised(text)}.`;
}

/** Says something in passing. @param {string} text */
export function notify(text) {
  const notice = h("div", { class: "notice" }, text);
  fill(byId("notices"), notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/** Shows a failure until it is dismissed. @param {unknown} error */
export function report(error) {
  if (error instanceof DOMException && error.name === "AbortError") return;
  fill(
    byId("notices"),
    h(
      "div",
      { class: "notice failure", role: "alert" },
      messageOf(error),
      button("Dismiss", clearFailure),
    ),
  );
}

export function clearFailure() {
  byId("notices").querySelector(".failure")?.remove();
}

/** Shows a conflict, after which a view can go on, and throws any other failure. @param {unknown} error */
export function reportConflict(error) {
  if (!(error instanceof Conflict)) throw error;
  report(error);
}
