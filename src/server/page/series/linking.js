// Bringing a series' standard values or its people up to date.
import { address, get, runJob } from "../lib/api.js";
import { button, emptyState, once } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { progressBar } from "../lib/progress.js";
import { currentRoute } from "../lib/routes.js";
import { counted } from "../lib/words.js";

/**
 * @import { SeriesVisit } from "../lib/types.js"
 * @typedef {"people" | "values"} Goal
 * @typedef {{has_values: boolean, has_people: boolean, current: boolean, mentions: number,
 *   people: number, recurring: number, doubtful_links: number}} LinkState
 */

const INVITATIONS = {
  people: [
    "Who is who?",
    "ListReader can find which entries of this series are one person, in one volume or in several. It needs no more labels.",
    "Link",
  ],
  values: [
    "One name for each street and trade",
    "ListReader can bring the spellings of streets, places, trades and given names together. What is printed stays as it is.",
    "Find the standard forms",
  ],
};

/**
 * @param {SeriesVisit} visit
 * @param {Goal} goal
 */
async function bringUpToDate({ series, root, signal }, goal) {
  const shown = [...root.children];
  const { element, show } = progressBar("Reading the records");
  fill(root, element);
  try {
    const done = await runJob(address(`linking/${goal}`, { series }), { show, signal });
    const lost = done.unplaced_decisions;
    if (lost > 0) notify(`Today’s records have no place for ${counted(lost, "decision")}.`);
    else if (done.needing_labels.length > 0)
      notify(`Left out, since they have no records: ${done.needing_labels.join(", ")}.`);
  } finally {
    fill(root, shown);
  }
}

/**
 * Shows a view once the series has what it needs, or else offers to find that.
 * @param {SeriesVisit} visit
 * @param {Goal} goal
 * @param {(state: LinkState, staleNotice: HTMLElement | false) => Promise<void>} show
 */
export async function withLinking(visit, goal, show) {
  /** @type {LinkState} */
  const state = await get("linking", {
    series: visit.series,
    counts: Number(currentRoute().view === "people"),
  });
  /** @type {(text: string, target: Goal) => HTMLElement} */
  const starter = (text, target) =>
    button(
      text,
      once(() => bringUpToDate(visit, target).then(() => withLinking(visit, goal, show))),
      { class: "primary" },
    );
  if (!state[goal === "people" ? "has_people" : "has_values"]) {
    const [title, text, action] = INVITATIONS[goal];
    fill(visit.root, emptyState(title, text, starter(action, goal)));
    return;
  }
  const staleNotice =
    !state.current &&
    h(
      "p",
      { class: "stale row apart" },
      "The books or your decisions have changed since this was worked out.",
      starter("Bring it up to date", state.has_people ? "people" : "values"),
    );
  await show(state, staleNotice);
}
