// What labelling and review both do with an editor.
import { Conflict, get, post } from "../lib/api.js";
import { FormIndex, nodesByPath, pathOf } from "../lib/form-index.js";
import { clearFailure, notify } from "../lib/notices.js";
import { counted } from "../lib/words.js";
import { overlaps } from "./passage.js";

/** @import { Editor } from "./editor.js" */

/**
 * Stores the editor's record, and returns once the database has it.
 * @param {string} book
 * @param {Editor} editor
 * @param {"record" | "no record" | "withdraw"} verdict
 * @returns {Promise<number>} The step to undo, or 0 if nothing changed.
 */
export async function storeAnswer(book, editor, verdict) {
  const { draft, passage } = editor;
  if (!draft || (verdict === "record" && draft.marks.length === 0)) {
    throw new Error(
      "no field is filled; select the words of one, or press N if this is not a record",
    );
  }
  const marks = verdict === "record" ? draft.marks : [];
  const answer = { ...passage.answerOf({ ...draft, marks }), withdraw: verdict === "withdraw" };
  const seen = passage.data.answers.filter((each) => overlaps(passage.stretchOf(each), draft));
  const message = { answer, seen, text_digest: passage.data.text_digest };
  const { step, retired } = await post("answer", book, message).catch(async (error) => {
    const stored = await get("form", { book });
    if (stored.version === editor.form.stored.version) throw error;
    editor.form = new FormIndex(stored);
    throw new Conflict(
      "the form has been changed elsewhere, so this answer was not saved; give it again",
    );
  });
  for (const mark of marks) editor.form.used.add(pathOf(mark.label));
  clearFailure();
  const swallowed = seen.filter(
    (each) => !overlaps(passage.stretchOf(each), passage.stretchOf(passage.data.span)),
  );
  if (retired > 0 && swallowed.length > 0)
    notify(`This replaced ${counted(retired, "earlier answer")}. U undoes it.`);
  return step;
}

/**
 * Adds a field of text to a record type.
 * @param {string} book
 * @param {FormIndex} index
 * @param {string} type
 * @param {string} name
 */
export async function addFormField(book, index, type, name) {
  const form = { ...structuredClone(index.stored.form), inferred: false };
  const moves = nodesByPath(form.records).map(([path]) => ({ from: path, to: path }));
  form.records.find((node) => node.name === type)?.fields?.push({ name });
  return new FormIndex(await post("form", book, { form, moves, version: index.stored.version }));
}

/**
 * Runs one action at a time, so that a double click cannot answer two questions.
 * @param {Editor} editor
 * @param {() => Promise<unknown>} action
 */
export async function exclusively(editor, action) {
  if (editor.isBusy) return;
  editor.isBusy = true;
  editor.element.ariaBusy = "true";
  try {
    await action();
  } finally {
    editor.isBusy = false;
    editor.element.ariaBusy = "false";
    editor.focus();
  }
}
