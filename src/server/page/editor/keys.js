// The editor's keys, and the help that lists them.
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {{keys: string[], help: string, act: (which: number) => unknown}} Binding
 *   `act` gets the index of the key that was pressed.
 */

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  " ": "Space",
  Escape: "Esc",
};

/** @param {number} which */
const direction = (which) => (which === 0 ? -1 : 1);

/**
 * @param {Editor} editor
 * @returns {Binding[]}
 */
function selectingKeys(editor) {
  return [
    {
      keys: ["←", "→"],
      help: "Select the word or field before or after",
      act: (which) => editor.cursor.moveByWord(direction(which)),
    },
    {
      keys: [",", "."],
      help: "Select one word before or after, also within a field",
      act: (which) => editor.cursor.moveIntoField(direction(which)),
    },
    {
      keys: ["↑", "↓"],
      help: "Select a word on the line above or below",
      act: (which) => editor.cursor.moveByLine(direction(which)),
    },
    {
      keys: ["Shift+←", "Shift+→"],
      help: "Select a word less or more",
      act: (which) => editor.cursor.resize(direction(which)),
    },
    {
      keys: ["<", ">"],
      help: "Select a letter less or more",
      act: (which) => editor.cursor.nudge("to", direction(which)),
    },
    {
      keys: ["{", "}"],
      help: "Start the selection a letter earlier or later",
      act: (which) => editor.cursor.nudge("from", direction(which)),
    },
  ];
}

/**
 * @param {Editor} editor
 * @returns {Binding[]}
 */
function editingKeys(editor) {
  return [
    { keys: ["Space"], help: "Choose the selection’s field", act: () => editor.placeSelection() },
    {
      keys: ["Delete", "Backspace"],
      help: "Clear the selected field",
      act: () => editor.clearSelected(),
    },
    { keys: ["X"], help: "Clear all the fields", act: () => editor.clearFields(() => true) },
    { keys: ["R"], help: "Correct a misread value", act: () => editor.correctReading() },
    {
      keys: ["[", "]"],
      help: "Start or end the record at the selection",
      act: (which) => editor.cursor.moveEndToSelection(which ? "to" : "from"),
    },
    {
      keys: ["Shift+↑", "Shift+↓"],
      help: "Move the record’s end by a line",
      act: (which) => editor.cursor.moveEndByLine("to", direction(which)),
    },
    {
      keys: ["Alt+↑", "Alt+↓"],
      help: "Move the record’s start by a line",
      act: (which) => editor.cursor.moveEndByLine("from", direction(which)),
    },
    { keys: ["T"], help: "Take the next record type", act: () => editor.cycleType() },
    { keys: ["Ctrl+Z"], help: "Take back a change to this record", act: () => editor.takeBack() },
    { keys: ["Esc"], help: "Drop the selection", act: () => editor.dismiss() },
  ];
}

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const key =
    KEY_NAMES[event.key] ?? (event.key.length === 1 ? event.key.toUpperCase() : event.key);
  // Some keyboards need AltGr or Option to type brackets.
  if ("[]{}<>?".includes(key) && !event.metaKey && (event.altKey || !event.ctrlKey)) return key;
  return [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && "Shift",
    key,
  ]
    .filter(Boolean)
    .join("+");
}

/** @param {Binding[]} bindings */
function showHelp(bindings) {
  const rows = bindings.map(({ keys, help }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        keys.map((key) => h("kbd", {}, key)),
      ),
      h("td", {}, help),
    ),
  );
  const pointer =
    "With the mouse: click or drag over words and choose their field, or click a field and then its words. " +
    "A second click takes one word of a field, Shift-click extends a selection, Alt-drag takes part of a word, and the record’s brackets can be dragged.";
  return showDialog({
    title: "Keys",
    content: [h("p", {}, pointer), h("table", { class: "keys" }, h("tbody", {}, rows))],
  });
}

/**
 * Listens while the focus is in the editor, or nowhere. Returns what shows the help.
 * @param {Editor} editor
 * @param {Binding[]} ownKeys Those of the view, which act on the whole record.
 * @param {AbortSignal} signal
 */
export function bindKeys(editor, ownKeys, signal) {
  const help = () => showHelp(bindings);
  /** @type {Binding[]} */
  const bindings = [
    ...ownKeys,
    ...selectingKeys(editor),
    ...editingKeys(editor),
    { keys: ["?"], help: "Show this list", act: help },
  ];
  document.addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const key = nameOf(event);
      const isOurs =
        editor.element.contains(target) ||
        (target.matches("body, main") && editor.element.isConnected);
      const isTheControls =
        target.matches("input, select") ||
        (target.matches(".viewport") && /^[←→↑↓]$/.test(key)) ||
        (target.matches("button, a") && /^(Enter|Space)$/.test(key));
      const binding = bindings.find(({ keys }) => keys.includes(key));
      if (!binding || !isOurs || isTheControls) return;
      event.preventDefault();
      // A key that is held down must not answer questions unseen.
      if (!editor.gate.isBusy && !(event.repeat && ownKeys.includes(binding)))
        binding.act(binding.keys.indexOf(key));
    },
    { signal },
  );
  return help;
}
