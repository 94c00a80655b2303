// The upper half of Review: searching, filtering, sorting and turning through the records. While
// the user corrects rows, a filtered or sorted list holds still, and only their content changes.
import { get, post } from "../lib/api.js";
import { button, turnButtons } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { keepRoute } from "../lib/routes.js";
import { inBookOrder, keyOf, meet, placeOf } from "../lib/spans.js";
import { counted, figure } from "../lib/words.js";
import { KINDS, recordFilters } from "./record-filters.js";
import { columnsOf, recordTable } from "./record-table.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Entry, Section, Span, Visit } from "../lib/types.js"
 */

const ROWS = 100;

/** Those of the address that name the open place. The others are the list's. */
export const PLACE_KEYS = ["page", "start", "end_page", "end"];

export class RecordList {
  #book;
  #open;
  /** @type {Record<string, string>} It is kept in the address too. */
  #state;
  #latestRequest = 0;
  #loading = Promise.resolve();
  #total = 0;
  /** @type {Span[] | null} The places that were answered while the rows have been held still. */
  #heldFor = null;
  /** @type {Partial<Span> | null} What is open: a record, or a page. */
  #current = null;
  #rows = h("div", { class: "records", tabindex: 0, role: "region", "aria-label": "Records" });
  #pager = h("div", { class: "row pager" });
  /** @type {Entry[]} */
  records = [];
  /** @type {string[]} Those that the run has. */
  labels = [];

  /**
   * @param {Visit} visit
   * @param {FormIndex} form
   * @param {Section[]} sections
   * @param {{open: (record: Entry) => void, extras: HTMLElement[]}} host
   */
  constructor(visit, form, sections, { open, extras }) {
    this.#book = visit.book.book;
    this.#open = open;
    this.#state = Object.fromEntries([...visit.query].filter(([key]) => !PLACE_KEYS.includes(key)));
    this.form = form;
    const filters = recordFilters(this.#state, form, sections, (change) => this.#change(change));
    this.element = h(
      "section",
      { class: "record-list" },
      h("div", { class: "row toolbar" }, filters, extras, this.#pager),
      this.#rows,
    );
    this.#rows.addEventListener("keydown", (event) => {
      const row = /** @type {Element} */ (event.target).closest("tbody tr");
      const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[
        event.key
      ];
      next?.querySelector("button")?.focus();
      if (next) event.preventDefault();
    });
  }

  #keepInAddress() {
    if (this.element.isConnected)
      keepRoute(this.#book, "review", { ...this.#state, ...this.#current });
  }

  /** @param {Record<string, string>} change */
  async #change(change) {
    if (!this.element.isConnected) return;
    this.#state = { ...this.#state, offset: "", ...change };
    this.#keepInAddress();
    this.#rows.scrollTop = 0;
    await this.load();
  }

  get #offset() {
    return Number(this.#state.offset || 0);
  }

  get #isInBookOrder() {
    return (this.#state.sort || "page") === "page" && !this.#state.descending;
  }

  /** @returns {Promise<{total: number, records: Entry[]}>} */
  #search() {
    const { show, sort } = this.#state;
    const column = columnsOf(this.labels, this.form).find(({ group }) => group === sort);
    return get("records", {
      ...this.#state,
      ...KINDS[show ?? ""]?.query,
      sort_labels: column?.labels.join(" "),
      limit: ROWS,
    });
  }

  /** @returns {Promise<void>} */
  load() {
    const request = ++this.#latestRequest;
    this.#loading = this.#search().then(({ total, records }) => {
      if (request !== this.#latestRequest) return undefined;
      if (records.length === 0 && this.#offset > 0) return this.#change({});
      this.records = records;
      this.#total = total;
      this.#heldFor = null;
      return this.#paint();
    });
    return this.#loading;
  }

  /** After the book has been extracted again. */
  async update() {
    await this.#loading.catch(() => {});
    const { show, search, type, section, template, source_page } = this.#state;
    const isFiltered = [show, search, type, section, template, source_page].some(Boolean);
    if (this.#isInBookOrder && !isFiltered) return this.load();
    const request = this.#latestRequest;
    const places = [...this.records, ...(this.#heldFor ??= [])].map(placeOf);
    /** @type {Entry[]} */
    const now = await post("records-at", this.#book, { places });
    if (request !== this.#latestRequest) return undefined;
    const rows = this.records.flatMap((row) => {
      const heirs = now.filter((record) => meet(record, row));
      return heirs.length > 0 ? heirs : [{ ...row, fields: [], inherited: [] }];
    });
    this.records = [...new Set([...rows, ...now])];
    if (this.#isInBookOrder) this.records.sort(inBookOrder);
    return this.#paint();
  }

  /**
   * Notes that a place has been answered.
   * @param {Span} place
   * @returns {Promise<Entry | undefined>} The row to go on with, if the list is one of work to do.
   */
  async noteAnswer(place) {
    (this.#heldFor ??= []).push(place);
    const at = this.#indexOf(place);
    const { show, sort } = this.#state;
    if (at < 0 || !(KINDS[show]?.isToDo || sort === "confidence")) return undefined;
    const isToDo = (/** @type {Entry} */ row) =>
      !row.answered && row.fields.length > 0 && !this.#heldFor?.some((done) => meet(done, row));
    return (
      this.records.slice(at + 1).find(isToDo) ??
      ((await this.#turn(1)) ? this.records.find(isToDo) : undefined)
    );
  }

  /**
   * Shows the rows before or after these, if there are any.
   * @param {1 | -1} direction
   */
  async #turn(direction) {
    let [rows, total] = [ROWS, this.#total];
    if (direction > 0 && this.#heldFor) {
      // The rows that no longer match have made room for later ones.
      const fresh = await this.#search();
      rows = fresh.records.filter((record) => this.#indexOf(record) >= 0).length;
      total = fresh.total;
    }
    const offset = Math.max(0, this.#offset + direction * rows);
    if (direction > 0 ? offset >= total : this.#offset === 0) return false;
    await this.#change({ offset: String(offset) });
    return true;
  }

  #paint() {
    const { sort, descending } = this.#state;
    refill(
      this.#rows,
      recordTable({
        records: this.records,
        columns: columnsOf(this.labels, this.form),
        form: this.form,
        open: this.#open,
        order: { by: sort || "page", descending: descending === "1" },
        sort: (order) => this.#change({ sort: order.by, descending: order.descending ? "1" : "" }),
      }),
      this.records.length === 0 && h("p", { class: "nothing" }, "No record matches."),
    );
    this.#markCurrent();
    this.#showPager();
  }

  #showPager() {
    const [offset, total] = [this.#offset, this.#total];
    const isPaged = offset > 0 || total > ROWS;
    const shown = `${figure(offset + 1)}–${figure(Math.min(offset + ROWS, total))} of `;
    refill(
      this.#pager,
      this.#heldFor &&
        button("Refresh the list", () => this.load(), {
          class: "link",
          title: "The rows stay in place while you correct them",
        }),
      h("span", { role: "status" }, isPaged && shown, counted(total, "record")),
      isPaged &&
        turnButtons("records", (way) => this.#turn(way), offset > 0, offset + ROWS < total),
    );
  }

  /** @param {Span | {page: number} | null} open */
  setCurrent(open) {
    const current = open && "end" in open ? placeOf(open) : open;
    if (JSON.stringify(current) === JSON.stringify(this.#current)) return;
    this.#current = current;
    this.#keepInAddress();
    this.#markCurrent()?.scrollIntoView({ block: "nearest" });
  }

  focusCurrent() {
    (this.#markCurrent()?.querySelector("button") ?? this.#rows).focus();
  }

  /** @param {Partial<Span> | null} place */
  #indexOf(place) {
    if (place?.end === undefined) return -1;
    return this.records.findIndex((record) => meet(record, /** @type {Span} */ (place)));
  }

  /** The row before or after what is open, even if that is no row. @param {1 | -1} direction */
  async neighbour(direction) {
    const { records } = this;
    let at = this.#indexOf(this.#current);
    if (at < 0) {
      const place = { page: 0, start: 0, end: 0, ...this.#current };
      const before = this.#isInBookOrder
        ? records.filter((row) => inBookOrder(row, place) < 0)
        : [];
      at = direction > 0 ? before.length - 1 : before.length;
    }
    return (
      records[at + direction] ??
      ((await this.#turn(direction)) ? this.records.at(direction > 0 ? 0 : -1) : undefined)
    );
  }

  #markCurrent() {
    this.#rows.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const record = this.records[this.#indexOf(this.#current)];
    const row = record && this.#rows.querySelector(`[data-record="${keyOf(record)}"]`);
    row?.setAttribute("aria-current", "true");
    return row;
  }
}
