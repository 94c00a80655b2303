// The headings of the outline, a page of them at a time, and their correction. Once one is
// corrected, the rows hold still, so that no other heading slips under the pointer.
import { button, gauge, once, select, table, turnButtons } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { linkTo } from "../lib/routes.js";
import { keyOf } from "../lib/spans.js";
import { counted, figure, kindName, percent, plain } from "../lib/words.js";

/**
 * @import { Gap, Heading, Outline, SectionOutline } from "../lib/types.js"
 * @typedef {{section: SectionOutline, above: Heading[], path: string, isGone?: boolean} & ({heading: Heading} | {gap: Gap})} Line
 * @typedef {object} Host
 * @property {(heading: Heading, kind: string | null) => Promise<void>} answer
 * @property {(gap: Gap) => unknown} add
 */

const ROWS = 25;

/** @param {Line} line */
const itemOf = (line) => ("gap" in line ? line.gap : line.heading);

/** How many rows may be wrong, or lack a value, for its sake. @param {Line} line */
function stakeOf(line) {
  if ("gap" in line) return line.gap.records;
  const { large, doubtful, records, confidence } = line.heading;
  if (large) return records;
  return doubtful ? (1 - confidence) * (records + 1) : 0;
}

/** In the order of the book. @param {SectionOutline} section */
function linesOf(section) {
  const pathOf = (/** @type {Heading[]} */ headings) =>
    plain([section.title, ...headings.map(({ value }) => value)].join(" "));
  /** @type {(headings: Heading[], above: Heading[]) => Line[]} */
  const flatten = (headings, above) =>
    headings.flatMap((heading) => [
      { section, above, heading, path: pathOf([...above, heading]) },
      ...flatten(heading.headings, [...above, heading]),
    ]);
  return [
    ...flatten(section.headings, []),
    ...section.gaps.map((gap) => ({ section, above: [], gap, path: pathOf([]) })),
  ].sort((a, b) => itemOf(a).page - itemOf(b).page || itemOf(a).start - itemOf(b).start);
}

/**
 * @param {Heading} heading
 * @param {boolean} isAnswered
 */
function confidenceCell(heading, isAnswered) {
  const { confidence } = heading;
  return h(
    "td",
    { class: heading.doubtful && "doubtful" },
    isAnswered
      ? h("span", { class: "badge good" }, "✓ Answered")
      : gauge(confidence, percent(confidence)),
    heading.large &&
      h("span", { class: "badge warn", title: "A heading below it may have been missed" }, "Large"),
  );
}

export class HeadingList {
  #book;
  #host;
  #state = { order: "stake", kind: "", search: "", offset: 0 };
  /** @type {Line[]} */
  #lines = [];
  /** @type {string[]} */
  #kinds = [];
  /** @type {Map<Heading, string | null>} The kinds that were answered since it was loaded. */
  #answered = new Map();
  /** @type {Line[] | null} */
  #held = null;
  #kindFilter = h("span");
  #rows = h("div");
  #pager = h("div", { class: "row pager" });

  /**
   * @param {string} book
   * @param {Host} host
   */
  constructor(book, host) {
    this.#book = book;
    this.#host = host;
    const orders = [
      ["stake", "Doubtful first"],
      ["book", "In book order"],
    ];
    this.element = h(
      "section",
      { class: "card headings", hidden: true },
      h("h2", {}, "Headings"),
      h(
        "div",
        { class: "row toolbar" },
        h("input", {
          type: "search",
          "aria-label": "Search the headings",
          placeholder: "Search",
          oninput: ({ target }) => this.#change({ search: target.value }),
        }),
        select(orders, "stake", {
          "aria-label": "Order",
          onchange: ({ target }) => this.#change({ order: target.value }),
        }),
        this.#kindFilter,
        this.#pager,
      ),
      this.#rows,
    );
  }

  /** @param {Outline} outline */
  load({ sections, kinds }) {
    this.#lines = sections.flatMap(linesOf);
    const now = new Map(this.#lines.map((line) => [keyOf(itemOf(line)), line]));
    this.#held &&= this.#held.map(
      (line) => now.get(keyOf(itemOf(line))) ?? { ...line, isGone: true },
    );
    this.#kinds = kinds;
    this.#answered.clear();
    this.element.hidden = (this.#held ?? this.#lines).length === 0;
    const options = [["", "Any kind"], ...kinds.map((kind) => [kind, kindName(kind)])];
    refill(
      this.#kindFilter,
      select(options, this.#state.kind, {
        "aria-label": "Kind of heading",
        "data-key": "kind",
        onchange: ({ target }) => this.#change({ kind: target.value }),
      }),
    );
    this.#paint();
  }

  /** @param {{order?: string, kind?: string, search?: string, offset?: number}} change */
  #change(change) {
    this.#state = { ...this.#state, offset: 0, ...change };
    if (change.offset === undefined) this.release();
    this.#paint();
  }

  /** Lets the rows move again, when they are next drawn. */
  release() {
    this.#held = null;
  }

  /** A search finds a heading by its own words, and by those above it. */
  #chosenLines() {
    const { order, kind, search } = this.#state;
    const words = plain(search).split(/\s+/).filter(Boolean);
    const lines = this.#lines.filter(
      (line) =>
        (!kind || itemOf(line).kind === kind) && words.every((word) => line.path.includes(word)),
    );
    return order === "book" ? lines : lines.sort((a, b) => stakeOf(b) - stakeOf(a));
  }

  #paint() {
    const lines = this.#held ?? this.#chosenLines();
    if (this.#state.offset >= lines.length) this.#state.offset = 0;
    const { offset, order } = this.#state;
    const shown = lines.slice(offset, offset + ROWS);
    const rows = shown.flatMap((line, at) => {
      const row = this.#rowOf(line);
      if (order !== "book" || line.section === shown[at - 1]?.section) return [row];
      const title = line.section.title || `The section on page ${line.section.page}`;
      return [h("tr", {}, h("th", { colspan: 6, scope: "colgroup" }, title)), row];
    });
    refill(
      this.#rows,
      table(["Page", "Heading", "Kind", "Rows", "Confidence", h("td")], rows),
      lines.length === 0 && h("p", { class: "nothing" }, "No heading matches."),
    );
    const turn = (/** @type {number} */ way) => this.#change({ offset: offset + way * ROWS });
    const [back, on] = turnButtons("headings", turn, offset > 0, offset + ROWS < lines.length);
    const standing = lines.filter(({ isGone }) => !isGone);
    const toCheck = standing.filter((line) => stakeOf(line) > 0).length;
    const count = counted(standing.filter((line) => "heading" in line).length, "heading");
    refill(
      this.#pager,
      this.#held && button("Refresh the list", () => this.#change({}), { class: "link" }),
      h("span", { role: "status" }, count, toCheck > 0 && `, ${figure(toCheck)} to check`),
      lines.length > ROWS && [
        back,
        `${offset / ROWS + 1} of ${Math.ceil(lines.length / ROWS)}`,
        on,
      ],
    );
  }

  /**
   * @param {HTMLElement} name
   * @param {Line} line
   */
  #title(name, { section, above }) {
    const isTree = this.#state.order === "book";
    const holder = above.map(({ value }) => value).join(" › ") || section.title;
    const cell = h("td", {}, name, !isTree && holder && h("small", {}, `in ${holder}`));
    if (isTree) cell.style.setProperty("--depth", String(above.length));
    return cell;
  }

  /** @param {Line} line */
  #rowOf(line) {
    if (!line.isGone)
      return "gap" in line ? this.#gapRow(line.gap, line) : this.#row(line.heading, line);
    const name =
      "gap" in line ? `No ${kindName(line.gap.kind).toLowerCase()} from here` : line.heading.value;
    return h(
      "tr",
      { class: "removed" },
      h("td", {}, itemOf(line).page),
      this.#title(h("s", {}, name), line),
      h("td", { colspan: 4, class: "faint" }, "No longer in the outline"),
    );
  }

  /**
   * @param {Gap} gap
   * @param {Line} line
   */
  #gapRow(gap, line) {
    const href = linkTo(this.#book, "review", { page: gap.page, start: gap.start });
    return h(
      "tr",
      { class: "gap" },
      h("td", {}, gap.page),
      this.#title(h("a", { href }, `No ${kindName(gap.kind).toLowerCase()} from here`), line),
      h("td"),
      h("td", { class: "number" }, figure(gap.records)),
      h("td", {}, h("span", { class: "badge warn" }, "Heading missed?")),
      h(
        "td",
        {},
        button("Add it…", () => this.#host.add(gap), { class: "quiet" }),
      ),
    );
  }

  /**
   * @param {Heading} heading
   * @param {Line} line
   */
  #row(heading, line) {
    const { key, page, start, value, records } = heading;
    const kind = this.#answered.has(heading) ? this.#answered.get(heading) : heading.kind;
    const isAnswered = heading.answered || this.#answered.has(heading);
    const answer = (/** @type {string | null} */ chosen) => {
      this.#held ??= this.#chosenLines();
      return this.#host
        .answer(heading, chosen)
        .then(() => this.#answered.set(heading, chosen))
        .finally(() => this.#paint());
    };
    /** @type {(name: string, chosen: string | null, disabled: boolean) => HTMLElement} */
    const action = (name, chosen, disabled) => {
      const names = { "aria-label": `${name} ${value}`, "data-key": `${name} ${key}` };
      const act = once(() => answer(chosen));
      return button(name, act, { class: "quiet", disabled, ...names });
    };
    const governed = linkTo(this.#book, "review", {
      source_page: page,
      source_start: start,
      under: value,
    });
    return h(
      "tr",
      { class: !kind && "removed" },
      h("td", {}, page),
      this.#title(h("a", { href: linkTo(this.#book, "review", heading.record) }, value), line),
      h(
        "td",
        {},
        select(
          this.#kinds.map((each) => [each, kindName(each)]),
          kind ?? heading.kind,
          {
            "aria-label": `Kind of ${value}`,
            "data-key": `kind ${key}`,
            onchange: ({ target }) => answer(target.value),
          },
        ),
      ),
      h(
        "td",
        { class: "number" },
        records > 0
          ? h(
              "a",
              { href: governed, "aria-label": `${counted(records, "row")} under ${value}` },
              figure(records),
            )
          : 0,
      ),
      confidenceCell(heading, isAnswered),
      h("td", {}, action("Confirm", heading.kind, isAnswered), action("Remove", null, !kind)),
    );
  }
}
