// A series' standard values, the most used first, for the user to confirm, merge, split and rename.
import { get, ofSeries } from "../lib/api.js";
import { button, heading, labelled, once, select } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { fill, h, refill } from "../lib/dom.js";
import { Gate } from "../lib/gate.js";
import { notify } from "../lib/notices.js";
import { changeWork, reverseOwn, undoButtons } from "../lib/own-steps.js";
import { currentRoute, linkToSeries } from "../lib/routes.js";
import { counted, figure, percent } from "../lib/words.js";
import { withLinking } from "./linking.js";
import { valueFiles } from "./value-files.js";

/**
 * @import { SeriesVisit } from "../lib/types.js"
 * @typedef {{spelling: string, uses: number, confidence: number, decided: boolean}} Spelling
 * @typedef {{standard: string, iri: string, uses: number, spellings: Spelling[]}} Value
 * @typedef {{values: Value[], total: number, in_page: number, authority_names: number}} ValueList
 */

const KINDS = [
  ["street", "Streets"],
  ["place", "Places"],
  ["occupation", "Trades"],
  ["given_name", "Given names"],
];
const SURE = 0.8;

/**
 * @param {Spelling} shown
 * @param {(spelling: string) => void} tick
 */
function chip({ spelling, uses, confidence }, tick) {
  return h(
    "label",
    {
      class: `spelling ${confidence < SURE ? "unsure" : ""}`,
      title: `${percent(confidence)} sure`,
    },
    h("input", { type: "checkbox", onchange: () => tick(spelling) }),
    spelling,
    h("small", {}, figure(uses)),
  );
}

class ValuesView {
  #series;
  #subject;
  #kind;
  #first;
  #words;
  #tools = h("div", { class: "row" });
  #pager = h("span", { class: "pager row" });
  #list = h("ul", { class: "values" });
  #card;
  #gate;
  #asked = 0;

  /** @param {SeriesVisit} visit */
  constructor({ series, query }) {
    this.#series = series;
    this.#subject = ofSeries(series);
    this.#first = Number(query.get("first")) || 0;
    const restart = () => this.#turnTo(0);
    this.#kind = select(KINDS, query.get("kind") ?? "", {
      "aria-label": "Kind",
      onchange: restart,
    });
    const name = "Find a spelling";
    this.#words = h("input", {
      type: "search",
      "aria-label": name,
      placeholder: name,
      value: query.get("words"),
      oninput: restart,
    });
    const toolbar = h("div", { class: "toolbar row" }, this.#kind, this.#words, this.#pager);
    this.#card = h("section", { class: "card" }, toolbar, this.#list);
    this.#gate = new Gate(this.#card);
  }

  /** @param {HTMLElement | false} staleNotice */
  elements(staleNotice) {
    const lead = "Each standard form with its spellings. Those with a dashed edge are less sure.";
    return [heading("Values", lead, this.#tools), staleNotice, this.#card];
  }

  /** @param {number} first */
  #turnTo(first) {
    this.#first = first;
    return this.show();
  }

  async show() {
    const turn = ++this.#asked;
    const state = { kind: this.#kind.value, words: this.#words.value, first: this.#first };
    /** @type {ValueList} */
    const list = await get("values", { series: this.#series, ...state });
    if (turn !== this.#asked) return;
    if (currentRoute().view === "values")
      history.replaceState(null, "", linkToSeries(this.#series, "values", state));
    const reverse = (/** @type {"undo" | "redo"} */ direction) =>
      this.#act(async () => notify((await reverseOwn(this.#subject, direction)).said));
    refill(
      this.#tools,
      valueFiles(this.#series, state.kind, list.authority_names, (change) => this.#act(change)),
      undoButtons(this.#subject, reverse),
    );
    this.#showPager(list);
    refill(
      this.#list,
      list.values.map((value) => this.#item(state.kind, value)),
      list.total === 0 && h("li", { class: "faint" }, "The records have no such value."),
    );
  }

  /** @param {ValueList} list */
  #showPager({ values, total, in_page }) {
    const first = this.#first;
    /** @type {(name: string, to: number, disabled: boolean) => HTMLElement} */
    const turner = (name, to, disabled) =>
      button(name, () => this.#turnTo(Math.max(to, 0)), { disabled, "data-key": name });
    refill(
      this.#pager,
      values.length > 0 &&
        `${figure(first + 1)}–${figure(first + values.length)} of ${figure(total)}`,
      turner("Previous", first - in_page, first === 0),
      turner("Next", first + in_page, first + in_page >= total),
    );
  }

  /** @param {() => Promise<unknown>} change */
  #act(change) {
    return this.#gate.run(() => change().finally(() => this.show()));
  }

  /**
   * Asks for a standard form, and offers those that there are.
   * @param {{kind: string, title: string, initial: string, call: string, message: object}} request
   */
  #askForStandard({ kind, title, initial, call, message }) {
    const offered = h("datalist", { id: "standard-forms" });
    const oninput = async () => {
      const words = input.value;
      /** @type {ValueList} */
      const { values } = await get("values", { series: this.#series, kind, words });
      if (words === input.value)
        fill(
          offered,
          values.map(({ standard }) => h("option", { value: standard })),
        );
    };
    const input = h("input", {
      name: "into",
      value: initial,
      required: true,
      list: offered.id,
      autocomplete: "off",
      oninput,
    });
    const hint = "If another value has this name, they become one.";
    const done = showDialog({
      title,
      content: [labelled("Standard form", input, hint), offered],
      action: "Save",
      submit: ({ into }) => changeWork(call, this.#subject, { ...message, kind, into }),
    });
    input.select();
    return done;
  }

  /**
   * @param {string} kind
   * @param {Value} value
   */
  #item(kind, { standard, iri, uses, spellings }) {
    /** @type {Set<string>} */
    const ticked = new Set();
    /** @type {(text: string, change: () => Promise<unknown>, disabled?: boolean) => HTMLButtonElement} */
    const action = (text, change, disabled) =>
      button(
        text,
        once(() => this.#act(change)),
        { disabled, "data-key": text + standard, "aria-label": `${text}: ${standard}` },
      );
    const confirm = () =>
      changeWork("values/merge", this.#subject, { kind, from: standard, into: standard });
    const rename = () =>
      this.#askForStandard({
        kind,
        title: `Rename or merge “${standard}”`,
        initial: standard,
        call: "values/merge",
        message: { from: standard },
      });
    const move = () =>
      this.#askForStandard({
        kind,
        title: `Move ${counted(ticked.size, "spelling")} out of “${standard}”`,
        initial: [...ticked].find((each) => each !== standard) ?? "",
        call: "values/move",
        message: { spellings: [...ticked] },
      });
    const mover = action("Move those ticked…", move, true);
    const tick = (/** @type {string} */ spelling) => {
      if (!ticked.delete(spelling)) ticked.add(spelling);
      mover.disabled = ticked.size === 0;
    };
    const details = [counted(uses, "use"), iri].filter(Boolean).join(" · ");
    const isChecked = spellings.every(({ decided }) => decided);
    return h(
      "li",
      {},
      h(
        "div",
        { class: "row apart" },
        h("h2", {}, standard, h("small", {}, details)),
        h(
          "div",
          { class: "row" },
          isChecked ? h("span", { class: "badge good" }, "Checked") : action("All right", confirm),
          spellings.length > 1 && mover,
          action("Rename or merge…", rename),
        ),
      ),
      h(
        "div",
        { class: "row spellings", role: "group", "aria-label": `Spellings of ${standard}` },
        spellings.map((each) => chip(each, tick)),
      ),
    );
  }
}

/** @param {SeriesVisit} visit */
export function showValues(visit) {
  return withLinking(visit, "values", async (_state, staleNotice) => {
    const view = new ValuesView(visit);
    await view.show();
    fill(visit.root, view.elements(staleNotice));
  });
}
