// Every step of the work on a book or a series, whichever tab or command made it.
import { get, queryFor } from "../lib/api.js";
import { button, once } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { messageOf } from "../lib/notices.js";
import { reverseStep } from "../lib/own-steps.js";

/** @import { Step } from "../lib/types.js" */

/**
 * @param {string} book
 * @returns {Promise<boolean>} Whether a step was undone or redone.
 */
export async function showHistory(book) {
  const list = h("ol", { class: "steps", tabindex: 0, "aria-label": "Steps" });
  const buttons = h("div", { class: "row" });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @type {Promise<string> | null} What went wrong with the latest reversal, if anything. */
  let reversal = null;

  /** @type {(text: string, direction: "undo" | "redo", step?: Step) => HTMLElement} */
  const reverser = (text, direction, step) =>
    button(
      text,
      once(async () => {
        reversal = reverseStep(book, direction, step?.step ?? 0).then(() => "", messageOf);
        problem.textContent = await reversal;
        await show();
        reveal();
      }),
      { disabled: !step, "data-key": direction },
    );
  const reveal = () => list.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });

  async function show() {
    /** @type {Step[]} */
    const steps = await get("history", queryFor(book));
    const latest = steps.findLast(({ undone }) => !undone);
    const item = (/** @type {Step} */ step) =>
      h(
        "li",
        { class: step.undone && "faint", "aria-current": step === latest && "step" },
        step.summary,
        step.undone && " (undone)",
      );
    refill(list, steps.map(item));
    list.hidden = steps.length === 0;
    refill(
      buttons,
      steps.length === 0
        ? "Nothing has been done here yet."
        : [
            reverser("Undo", "undo", latest),
            reverser(
              "Redo",
              "redo",
              steps.find(({ undone }) => undone),
            ),
          ],
    );
  }

  await show();
  const title = `History of ${queryFor(book).series ?? book}`;
  const closed = showDialog({ title, content: [list, buttons, problem] });
  reveal();
  await closed;
  return (await reversal) !== null;
}
