// One person's timeline, from which entries can be taken and to which another's can be joined.
import { get, ofSeries } from "../lib/api.js";
import { button, heading, once } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { Gate } from "../lib/gate.js";
import { notify } from "../lib/notices.js";
import { changeWork, reverseOwn, undoButtons } from "../lib/own-steps.js";
import { currentRoute, linkToSeries } from "../lib/routes.js";
import { counted } from "../lib/words.js";
import { withLinking } from "./linking.js";
import { personSearch } from "./person-search.js";
import { timelineTable } from "./timeline.js";

/**
 * @import { SeriesVisit } from "../lib/types.js"
 * @import { Appearance, Person } from "./timeline.js"
 */

/**
 * @param {string} series
 * @param {Person} shown
 * @returns {Promise<boolean>} Whether two were joined.
 */
function joinAnother(series, shown) {
  const preview = h("div");
  const choose = async (/** @type {string} */ person) => {
    /** @type {Person} */
    const { timeline } = await get("person", { series, person });
    refill(
      preview,
      timelineTable(timeline, () => ({ mark: "" })),
    );
  };
  const choices = personSearch(series, (person, description) => {
    const choice = { type: "radio", name: "other", value: person, onchange: () => choose(person) };
    return (
      person !== shown.person && h("label", { class: "check" }, h("input", choice), description)
    );
  });
  return showDialog({
    title: `Who else is ${shown.name || "this person"}?`,
    content: [choices, preview],
    action: "Join them",
    submit({ other }) {
      if (!other) throw new Error("find the other person, and choose one");
      return changeWork("people/join", ofSeries(series), { one: shown.person, other });
    },
  });
}

/** @param {Person} shown */
function summary({ person, timeline }) {
  const years = [...new Set([timeline[0].year, timeline.at(-1)?.year])].filter(Boolean);
  return [years.join("–"), counted(timeline.length, "mention"), person].filter(Boolean).join(" · ");
}

/**
 * @param {SeriesVisit} visit
 * @param {HTMLElement | false} staleNotice
 */
async function showTimeline({ series, query, root }, staleNotice) {
  const subject = ofSeries(series);
  const gate = new Gate(root);

  /** @param {string} who */
  async function show(who) {
    /** @type {Person} */
    const person = await get("person", { series, person: who });
    const { name, timeline } = person;
    if (currentRoute().view === "person")
      history.replaceState(null, "", linkToSeries(series, "person", { person: person.person }));
    /** @type {Set<string>} */
    const ticked = new Set();
    // Whatever becomes of the identifier, the view follows the first entry that stays.
    const staying = () => timeline.find(({ mention }) => !ticked.has(mention))?.mention ?? who;
    const act = (/** @type {() => Promise<unknown>} */ change) =>
      gate.run(() => change().finally(() => show(staying())));

    const splitOff = async () => {
      await changeWork("people/split", subject, { mentions: [...ticked] });
      notify("The ticked entries are now another person’s.");
    };
    const split = button(
      "Those ticked are someone else",
      once(() => act(splitOff)),
      { disabled: true },
    );
    const marking = (/** @type {Appearance} */ { mention, book, year }) => {
      const onchange = () => {
        if (!ticked.delete(mention)) ticked.add(mention);
        split.disabled = ticked.size === 0 || ticked.size === timeline.length;
      };
      return {
        mark: h("input", {
          type: "checkbox",
          "aria-label": `${year ?? book}: someone else`,
          onchange,
        }),
      };
    };
    const reverse = (/** @type {"undo" | "redo"} */ direction) =>
      act(async () => notify((await reverseOwn(subject, direction)).said));
    refill(
      root,
      heading(
        name || "Without a name",
        summary(person),
        split,
        button("Join with another person…", () => act(() => joinAnother(series, person))),
        ...undoButtons(subject, reverse),
      ),
      staleNotice,
      h("section", { class: "card", "aria-label": "Timeline" }, timelineTable(timeline, marking)),
    );
  }

  await show(query.get("person") ?? "");
}

/** @param {SeriesVisit} visit */
export function showPerson(visit) {
  return withLinking(visit, "people", (_state, staleNotice) => showTimeline(visit, staleNotice));
}
