// What labelling and review both do with an editor.
import { Conflict, get } from "../lib/api.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { FormIndex, nodesByPath, pathOf } from "../lib/form-index.js";
import { clearFailure } from "../lib/notices.js";
import { changeWork } from "../lib/own-steps.js";
import { meet } from "../lib/spans.js";
import { counted, readable } from "../lib/words.js";
import { contentOf } from "./unsaved.js";

/**
 * @import { Labelled } from "../lib/types.js"
 * @import { Editor } from "./editor.js"
 * @typedef {"record" | "no record" | "as it was" | "withdraw"} Verdict
 */

/** @param {Labelled[]} answers */
function confirmReplacing(answers) {
  return showDialog({
    title: `Replace ${counted(answers.length, "other answer")}?`,
    content: [
      h("p", {}, "This record covers text that has been answered already:"),
      h(
        "ul",
        {},
        answers.map(({ page, text }) => h("li", {}, `Page ${page}: `, h("q", {}, text))),
      ),
    ],
    action: "Replace",
    dangerous: true,
  });
}

/**
 * Stores a verdict on the editor's record, and returns once the database has it.
 * @param {string} book
 * @param {Editor} editor
 * @param {Verdict} verdict
 * @returns {Promise<boolean>} False if the user thought better of it.
 */
export async function storeAnswer(book, editor, verdict) {
  const { work, passage } = editor;
  if (!work || (verdict === "record" && work.record.fields.length === 0)) {
    throw new Error(
      "no field is filled; select the words of one, or press N if this is not a record",
    );
  }
  const answer = {
    record: work.record,
    "no record": { ...work.record, fields: [] },
    "as it was": work.start,
    withdraw: { ...work.start, fields: [], withdraw: true },
  }[verdict];
  const seen = passage.data.answers.filter((each) => meet(each, answer));
  const others = seen.filter((each) => contentOf(each) !== contentOf(work.start));
  if (others.length > 0 && !(await confirmReplacing(others))) return false;
  const message = { answer, seen, text_digest: work.text_digest, moves: work.moves };
  await changeWork("answer", book, message, { ...work, isDenied: verdict !== "record" }).catch(
    async (error) => {
      const stored = await get("form", { book });
      const isSame = stored.version === editor.form.stored.version;
      editor.form = new FormIndex(stored);
      if (isSame) throw error;
      throw new Conflict(
        "the form has been changed elsewhere, so this answer was not saved; give it again",
      );
    },
  );
  editor.unsaved.drop(work);
  for (const { label } of answer.fields) editor.form.used.add(pathOf(label));
  clearFailure();
  return true;
}

/**
 * Adds a field of text to the editor's record type, if the user means it.
 * @param {string} book
 * @param {Editor} editor
 * @param {string} name
 */
export function addFormField(book, editor, name) {
  const { stored } = editor.form;
  const form = { ...structuredClone(stored.form), inferred: false };
  const moves = nodesByPath(form.records).map(([path]) => ({ from: path, to: path }));
  form.records.find((node) => node.name === editor.type)?.fields?.push({ name });
  return showDialog({
    title: `Add the field “${readable(name)}” to the form?`,
    content: [
      h(
        "p",
        {},
        `${readable(editor.type)} has no such field yet. Older answers with unlabelled words will be offered again.`,
      ),
    ],
    action: "Add the field",
    async submit() {
      const message = { form, moves, version: stored.version };
      editor.form = new FormIndex(await changeWork("form", book, message));
    },
  });
}
