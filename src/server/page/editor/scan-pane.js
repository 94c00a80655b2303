// The scan, with the record and its fields drawn over it.
import { address } from "../lib/api.js";
import { button } from "../lib/controls.js";
import { fill, h, svg } from "../lib/dom.js";
import { joined, overlaps } from "./passage.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Draft } from "./draft.js"
 * @import { Part, Passage, Stretch } from "./passage.js"
 * @typedef {Pick<import("./text-pane.js").Listener, "sweep" | "choose">} Listener
 * @typedef {{x: number, y: number, width: number, height: number}} Rectangle
 */

const ZOOM_STEP = 1.3;
const MAX_ZOOM = 8;

/**
 * @param {Part} part
 * @returns {(Stretch & Rectangle)[]}
 */
function boxesOf(part) {
  const shift = part.from - part.start;
  return part.boxes.map(([start, end, x, y, right, bottom]) => ({
    from: start + shift,
    to: end + shift,
    x,
    y,
    width: right - x,
    height: bottom - y,
  }));
}

/** @param {Rectangle[]} rectangles */
function around(rectangles) {
  const x = Math.min(...rectangles.map((each) => each.x));
  const y = Math.min(...rectangles.map((each) => each.y));
  return {
    x,
    y,
    width: Math.max(...rectangles.map((each) => each.x + each.width)) - x,
    height: Math.max(...rectangles.map((each) => each.y + each.height)) - y,
  };
}

/**
 * A transcription laid over a scan may have no line end where the scan has one.
 * @param {Rectangle[]} words
 */
function printedRows(words) {
  /** @type {Rectangle[][]} */
  const rows = [];
  words.forEach((word, at) => {
    const last = words[at - 1];
    const wraps = last && word.x + word.width < last.x && word.y > last.y + last.height / 2;
    if (!last || wraps) rows.push([]);
    rows[rows.length - 1].push(word);
  });
  return rows;
}

/**
 * A rectangle for each line of a stretch. Part of a box is judged by its share of the letters.
 * @param {Stretch} stretch
 * @param {Part} part
 * @param {Passage} passage
 */
function rectanglesOf(stretch, part, passage) {
  const boxes = boxesOf(part)
    .filter((box) => overlaps(box, stretch))
    .map((box) => {
      const letter = box.width / (box.to - box.from);
      const [from, to] = [Math.max(box.from, stretch.from), Math.min(box.to, stretch.to)];
      return {
        ...box,
        from,
        to,
        x: box.x + letter * (from - box.from),
        width: letter * (to - from),
      };
    });
  return passage.lines
    .flatMap((line) => printedRows(boxes.filter((box) => overlaps(box, line))))
    .map(around);
}

export class ScanPane {
  #book;
  #zoom = 1;
  #zoomIsChosen = false;
  /** The middle of what matters, as shares of the page's width and height. */
  #focus = { x: 0.5, y: 0 };
  #image = h("img", { draggable: "false" });
  #overlay = svg("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  #sheet = h("div", { class: "sheet" }, this.#image, this.#overlay);
  #viewport = h(
    "div",
    { class: "viewport", tabindex: 0, role: "group", "aria-label": "The scan" },
    this.#sheet,
  );
  #note = h("span");
  /** @type {Part | null} */
  #part = null;
  /** @type {Passage | null} */
  #passage = null;
  /** @type {{first: Stretch, last: Stretch} | null} */
  #drag = null;

  /**
   * @param {string} book
   * @param {Listener} [listener] Without one, no word can be selected.
   */
  constructor(book, listener) {
    this.#book = book;
    this.element = h(
      "section",
      { class: "scan-pane", hidden: true },
      h(
        "div",
        { class: "pane-bar" },
        this.#note,
        h(
          "span",
          { class: "row" },
          button("−", () => this.#zoomBy(1 / ZOOM_STEP), {
            class: "quiet",
            "aria-label": "Zoom out",
          }),
          button("+", () => this.#zoomBy(ZOOM_STEP), { class: "quiet", "aria-label": "Zoom in" }),
        ),
      ),
      this.#viewport,
    );
    this.#image.addEventListener("load", () => {
      this.#sheet.classList.remove("loading");
      this.#centre();
    });
    this.#image.addEventListener("error", async () => {
      this.#sheet.hidden = true;
      fill(this.#note, await (await fetch(this.#image.src)).text());
    });
    if (listener) this.#listen(listener);
  }

  /** @param {Listener} listener */
  #listen(listener) {
    this.#overlay.addEventListener("pointerdown", (event) => {
      const word = event.button === 0 && this.#wordAt(event);
      if (!word) return;
      this.#drag = { first: word, last: word };
      this.#overlay.setPointerCapture(event.pointerId);
    });
    this.#overlay.addEventListener("pointermove", (event) => {
      const word = this.#drag && this.#wordAt(event);
      if (!this.#drag || !word || word === this.#drag.last) return;
      this.#drag.last = word;
      listener.sweep(joined(this.#drag.first, word));
    });
    this.#overlay.addEventListener("pointerup", ({ shiftKey }) => {
      if (!this.#drag) return;
      const { first, last } = this.#drag;
      this.#drag = null;
      listener.choose(joined(first, last), shiftKey ? "extend" : first === last ? "click" : "drag");
    });
    this.#overlay.addEventListener("pointercancel", () => (this.#drag = null));
  }

  /** @param {PointerEvent} event */
  #wordAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.#overlay.getScreenCTM()?.inverse(),
    );
    const box = (this.#part ? boxesOf(this.#part) : []).find(
      (each) => each.x <= x && x < each.x + each.width && each.y <= y && y < each.y + each.height,
    );
    if (!box) return undefined;
    const at = box.from + Math.floor(((x - box.x) / box.width) * (box.to - box.from));
    return this.#passage?.words.find(({ to }) => at < to);
  }

  /**
   * @param {Passage} passage
   * @param {Draft | null} draft
   * @param {Stretch | null} selection
   * @param {FormIndex} form
   */
  paint(passage, draft, selection, form) {
    this.#passage = passage;
    const subject = draft ?? passage.stretchOf(passage.data.span);
    const part = passage.partAt((selection ?? subject).from);
    this.element.hidden = !passage.parts.some((each) => each.has_scan || each.scan_address);
    this.element.classList.toggle("link-only", !passage.parts.some((each) => each.has_scan));
    /** @type {(stretch: Stretch | null, kind: string) => SVGElement[]} */
    const draw = (stretch, kind) =>
      (stretch ? rectanglesOf(stretch, part, passage) : []).map((shape) =>
        svg("rect", { ...shape, class: kind }),
      );
    fill(
      this.#overlay,
      draw(draft, "asked"),
      draft?.marks.flatMap((mark) => draw(mark, `field ${form.hue(mark.label)}`)),
      draw(selection, "selected"),
    );
    if (part !== this.#part) this.#turnTo(part, passage, subject);
  }

  /**
   * @param {Part} part
   * @param {Passage} passage
   * @param {Stretch} subject
   */
  #turnTo(part, passage, subject) {
    this.#part = part;
    this.#sheet.hidden = !part.has_scan;
    fill(
      this.#note,
      part.scan_address
        ? h(
            "a",
            { href: part.scan_address, target: "_blank", rel: "noreferrer" },
            `Open the scan of page ${part.page} on the web`,
          )
        : `${part.has_scan ? "Scan" : "No scan"} of page ${part.page}`,
    );
    if (!part.has_scan) return;
    const source = address("scan", {
      book: this.#book,
      page: part.page,
      digest: passage.data.content_digest,
    });
    if (this.#image.getAttribute("src") !== source) {
      this.#sheet.classList.add("loading");
      Object.assign(this.#image, { src: source, alt: `Scan of page ${part.page}` });
    }
    this.#overlay.setAttribute("viewBox", `0 0 ${part.width || 1} ${part.height || 1}`);
    this.#aimAt(subject, part, passage);
    this.#centre();
  }

  /**
   * Zooms so that the lines near the subject fill the width, as one column of several would.
   * @param {Stretch} subject
   * @param {Part} part
   * @param {Passage} passage
   */
  #aimAt(subject, part, passage) {
    const shapes = rectanglesOf(subject, part, passage);
    if (shapes.length === 0 || !part.width) {
      this.#focus = { x: 0.5, y: (subject.from - part.from) / (part.to - part.from + 1) };
      return;
    }
    const box = around(shapes);
    const near = rectanglesOf({ from: subject.from - 400, to: subject.to + 400 }, part, passage);
    const column = around([
      box,
      ...near.filter((line) => line.x < box.x + box.width && box.x < line.x + line.width),
    ]);
    this.#focus = {
      x: (column.x + column.width / 2) / part.width,
      y: (box.y + box.height / 2) / part.height,
    };
    if (!this.#zoomIsChosen)
      this.#zoom = Math.min(Math.max(1, (0.92 * part.width) / column.width), MAX_ZOOM / 2);
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    this.#zoom = Math.min(Math.max(1, this.#zoom * factor), MAX_ZOOM);
    this.#zoomIsChosen = true;
    this.#centre();
  }

  #centre() {
    this.#sheet.style.width = `${this.#zoom * 100}%`;
    this.#viewport.scrollTo(
      this.#focus.x * this.#sheet.offsetWidth - this.#viewport.clientWidth / 2,
      this.#focus.y * this.#sheet.offsetHeight - this.#viewport.clientHeight * 0.42,
    );
  }
}
