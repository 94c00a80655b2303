// The editor's layout: the form on the left, the page on the right, and the scan beside it.
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { FormPane } from "./form-pane.js";
import { Picker } from "./picker.js";
import { ScanPane } from "./scan-pane.js";
import { TextPane } from "./text-pane.js";

/** @import { Editor } from "./editor.js" */

export class Panes {
  #editor;
  #picker;
  #scan;
  #hint = h("span", { class: "hint" });
  #voice = h("div", { class: "spoken", "aria-live": "polite" });
  #unsaved = h(
    "p",
    { class: "row apart unsaved" },
    "Your changes are not saved yet.",
    button("Discard them", () => this.#editor.discard(), { class: "link" }),
  );
  /** For the view to fill. */
  above = h("div", { class: "above" });
  below = h("div", { class: "below" });
  tools = h("span", { class: "row" });

  /**
   * @param {Editor} editor
   * @param {string} book
   */
  constructor(editor, book) {
    this.#editor = editor;
    this.form = new FormPane(editor);
    this.#picker = new Picker(editor);
    this.text = new TextPane({
      sweep: (words) => this.text.paint(editor.draft, words, editor.form),
      choose: (words, how) => editor.choose(words, how),
      dragEnd: (end, at, isFinal) => {
        if (!editor.draft) return;
        const ends = { ...editor.draft, [end]: at };
        if (isFinal) editor.setEnds(ends);
        else this.text.paint(editor.withEnds(ends), null, editor.form);
      },
      dismiss: () => editor.dismiss(),
    });
    this.#scan = new ScanPane(book, {
      sweep: (words) => this.#scan.paint(editor.passage, editor.draft, words, editor.form),
      choose: (words, how) => {
        this.text.reveal(words, "visible");
        editor.choose(words, how);
      },
    });
    this.element = h(
      "div",
      { class: "editor", onmousedown: (event) => this.#keepFocus(event) },
      h(
        "section",
        { class: "answer", "aria-label": "The form" },
        this.above,
        this.form.element,
        this.#unsaved,
        this.below,
      ),
      h(
        "div",
        { class: "pages" },
        h(
          "section",
          { class: "page" },
          h("div", { class: "pane-bar" }, this.#hint, this.tools),
          this.text.element,
        ),
        this.#scan.element,
      ),
      this.#picker.element,
      this.#voice,
    );
  }

  /** A button that took the focus would take Enter too. @param {MouseEvent} event */
  #keepFocus(event) {
    if (!(event.target instanceof Element && event.target.closest("button, .sheet"))) return;
    event.preventDefault();
    this.#editor.focus();
  }

  load() {
    this.form.element.scrollTop = 0;
    this.#picker.close();
    this.text.load(this.#editor.passage);
  }

  paint() {
    const { passage, draft, selection, form } = this.#editor;
    this.#unsaved.hidden = !this.#editor.isChanged;
    this.form.paint();
    this.text.paint(draft, selection, form);
    this.#scan.paint(passage, draft, selection, form);
    this.#hint.textContent = this.#hint.title = this.#advice();
    this.#voice.textContent = this.#description();
  }

  openPicker() {
    const bounds = this.text.selectionBounds();
    if (bounds) this.#picker.open(bounds);
  }

  #advice() {
    const { armed, draft, selection, form } = this.#editor;
    if (armed) return `Select the words of ${form.title(armed)}. Esc stops.`;
    const aside = new Set(draft?.aside?.map(({ label }) => label)).size;
    if (aside > 0 && !selection)
      return `${counted(aside, "field")} set aside, until the record’s ends and type have room.`;
    if (selection) return "Space chooses the field. Shift+→ takes another word.";
    if (!draft) return "Select the first field of a missed record.";
    return draft.marks.length > 0
      ? "Click a word to change it. Drag a bracket to move an end."
      : "Click or drag over words to fill a field.";
  }

  #description() {
    const { passage, draft, selection, form } = this.#editor;
    const mark = this.#editor.selectedMark();
    if (selection) return `${passage.text(selection)}${mark ? `, ${form.title(mark.label)}` : ""}`;
    if (!draft) return "";
    return [
      passage.text(draft),
      ...draft.marks.map((each) => `${form.title(each.label)}: ${passage.text(each)}`),
    ].join(". ");
  }
}
