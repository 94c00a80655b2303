// The page's text, and what the pointer does in it.
import { fill, h } from "../lib/dom.js";
import { joined, overlaps } from "./passage.js";
import { drawLine, paintOf } from "./text-line.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Draft } from "./draft.js"
 * @import { Line, Passage, Stretch } from "./passage.js"
 *
 * @typedef {object} Listener
 * @property {(stretch: Stretch) => void} sweep The pointer is still down.
 * @property {(stretch: Stretch, how: "click" | "drag" | "extend") => void} choose
 * @property {(end: "from" | "to", at: number, isFinal: boolean) => void} dragEnd
 * @property {() => void} dismiss
 */

export class TextPane {
  #listener;
  /** @type {Passage | null} */
  #passage = null;
  /** @type {{line: Line, element: HTMLElement, drawn: string}[]} */
  #rows = [];
  /** @type {{first: Stretch, last: Stretch, end?: "from" | "to"} | null} */
  #drag = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.element = h("div", {
      class: "text-pane",
      role: "application",
      tabindex: 0,
      "aria-label":
        "The page. Arrow keys select words, Space chooses their field, and ? lists the keys.",
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => this.#move(event),
      onpointerup: (event) => this.#release(event),
      onpointercancel: () => (this.#drag = null),
    });
  }

  /** @param {Passage} passage */
  load(passage) {
    this.#passage = passage;
    this.#drag = null;
    const lines = passage.lines.filter((line) => line.from < line.to || line.to < line.part.to);
    this.#rows = lines.map((line) => ({ line, element: h("div"), drawn: "" }));
    fill(
      this.element,
      passage.parts.map((part) =>
        h(
          "div",
          { class: "leaf" },
          h("div", { class: "folio" }, `Page ${part.page}`, part.start > 0 && ", continued"),
          this.#rows.filter(({ line }) => line.part === part).map(({ element }) => element),
        ),
      ),
    );
  }

  /**
   * Redraws the lines that have changed.
   * @param {Draft | null} draft
   * @param {Stretch | null} selection
   * @param {FormIndex | null} form
   */
  paint(draft, selection, form) {
    const passage = this.#passage;
    if (!passage) return;
    const others = passage.labelledStretches().filter((other) => !draft || !overlaps(other, draft));
    for (const row of this.#rows) {
      const paint = paintOf(row.line, draft, selection, others);
      const wanted = JSON.stringify(paint);
      if (wanted === row.drawn) continue;
      const element = drawLine(row.line, paint, passage, form);
      row.element.replaceWith(element);
      Object.assign(row, { element, drawn: wanted });
    }
  }

  /**
   * Scrolls a stretch to the upper middle or, if it is only to be `visible`, as little as needed.
   * @param {Stretch} stretch
   * @param {"centred" | "visible" | "top"} how
   */
  reveal(stretch, how) {
    const [first, last] = [stretch.from, stretch.to].map(
      (at) => this.#rows.find(({ line }) => at <= line.to)?.element,
    );
    if (!first) return;
    const height = (last ?? first).offsetTop + first.offsetHeight - first.offsetTop;
    const margin = how === "top" ? 0 : (this.element.clientHeight - height) * 0.4;
    if (how === "visible") first.scrollIntoView({ block: "nearest" });
    else this.element.scrollTop = first.offsetTop - Math.max(margin, 48);
  }

  selectionBounds() {
    return [...this.element.querySelectorAll(".selected")].at(-1)?.getBoundingClientRect();
  }

  /**
   * The word under the pointer or, with Alt, the letter. A drag also takes the line's nearest word.
   * @param {PointerEvent} event
   * @returns {Stretch | undefined}
   */
  #wordAt(event) {
    const hit = document.elementFromPoint(event.clientX, event.clientY);
    /** @param {Element} word */
    const distance = (word) => {
      const { left, right, top, bottom } = word.getBoundingClientRect();
      return (
        Math.max(left - event.clientX, event.clientX - right, 0) +
        20 * Math.abs((top + bottom) / 2 - event.clientY)
      );
    };
    const candidates = this.#drag
      ? [...(hit?.closest(".line")?.querySelectorAll("[data-from]") ?? [])]
      : [];
    const word =
      hit?.closest("[data-from]") ?? candidates.sort((a, b) => distance(a) - distance(b))[0];
    if (!(word instanceof HTMLElement)) return undefined;
    const [from, to] = [Number(word.dataset.from), Number(word.dataset.to)];
    if (!event.altKey) return this.#passage?.words.find((whole) => overlaps(whole, { from, to }));
    const { left, width } = word.getBoundingClientRect();
    const letter = Math.min(
      to - 1,
      from + Math.max(0, Math.floor(((event.clientX - left) / width) * (to - from))),
    );
    return { from: letter, to: letter + 1 };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0 || event.target === this.element) return;
    const end = /** @type {"from" | "to" | undefined} */ (
      /** @type {HTMLElement} */ (event.target).dataset.end
    );
    const word = end ? { from: -1, to: -1 } : this.#wordAt(event);
    if (!word) return this.#listener.dismiss();
    this.#drag = { first: word, last: word, end };
    this.element.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const drag = this.#drag;
    const word = drag && this.#wordAt(event);
    if (!word || word.from === drag.last.from) return;
    drag.last = word;
    if (drag.end) this.#listener.dragEnd(drag.end, word[drag.end], false);
    else this.#listener.sweep(joined(drag.first, word));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#drag) return;
    const { first, last, end } = this.#drag;
    this.#drag = null;
    const isClick = first.from === last.from && !event.altKey;
    if (!end)
      this.#listener.choose(
        joined(first, last),
        event.shiftKey ? "extend" : isClick ? "click" : "drag",
      );
    else if (last !== first) this.#listener.dragEnd(end, last[end], true);
  }
}
