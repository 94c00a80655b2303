// Records as rows, with a column for each field or group of fields.
import { sourceOf } from "../editor/carried.js";
import { button, gauge, table } from "../lib/controls.js";
import { h, spoken } from "../lib/dom.js";
import { holderOf, pathOf, typeOf } from "../lib/form-index.js";
import { keyOf } from "../lib/spans.js";
import { percent, readable, readablePath } from "../lib/words.js";

/**
 * @import { FormIndex } from "../lib/form-index.js"
 * @import { Entry, Field } from "../lib/types.js"
 * @typedef {{group: string, labels: string[]}} Column
 * @typedef {{by: string, descending: boolean}} Order `by` is "page", "confidence" or a group.
 */

export const DOUBTFUL_PERCENT = 80;

/**
 * @param {string[]} labels Those that the records have.
 * @param {FormIndex} form
 * @returns {Column[]}
 */
export function columnsOf(labels, form) {
  const groups = new Set([...form.leaves, ...labels].map((label) => form.groupOf(label)));
  // A person sorts by the surname, and an address by the street.
  const leads = (/** @type {string} */ label) => Number(/\.(Surname|Street)$/.test(label));
  return [...groups]
    .map((group) => ({
      group,
      labels: labels
        .filter((label) => form.groupOf(label) === group)
        .sort((a, b) => leads(b) - leads(a)),
    }))
    .filter((column) => column.labels.length > 0);
}

/**
 * The parts of one date or address are set apart by spaces, and repeats by semicolons.
 * @param {Field} field
 * @param {Field} next
 */
const isRepeat = (field, next) =>
  pathOf(field.label) === pathOf(next.label) ||
  (holderOf(field.label) !== holderOf(next.label) && `${field.label}${next.label}`.includes("["));

/**
 * @param {Entry} record
 * @param {Column} column
 */
function valuesOf({ fields, inherited = [] }, { labels }) {
  // A ditto mark has the value that it stands for, and a field that a page break cuts has one.
  const inPlace = fields
    .filter(
      ({ label, page }, at) => !(fields[at - 1]?.label === label && fields[at - 1].page < page),
    )
    .map((field) => inherited.find(({ label }) => label === field.label) ?? field);
  const shown = [...new Set([...inPlace, ...inherited])].filter(({ label }) =>
    labels.includes(label),
  );
  return shown.flatMap((field, at) => [
    at > 0 && (isRepeat(shown[at - 1], field) ? "; " : " "),
    inherited.includes(field)
      ? h(
          "i",
          { title: `Carried down from ${sourceOf(field)}` },
          "↓",
          spoken("carried down: "),
          field.value,
        )
      : field.reading
        ? h("span", { title: `The text has “${field.text}”` }, `✎ ${field.value}`)
        : field.value,
  ]);
}

/** @param {Entry} record */
function confidenceOf(record) {
  if (record.fields.length === 0) return h("span", { class: "badge" }, "✕ No record");
  if (record.answered) return h("span", { class: "badge good" }, "✓ Answered");
  return h(
    "span",
    { class: record.confidence * 100 < DOUBTFUL_PERCENT && "doubtful" },
    gauge(record.confidence, percent(record.confidence)),
    record.unchecked_section &&
      h(
        "span",
        { class: "badge warn", title: "You have labelled no record of this section" },
        "Unchecked",
      ),
  );
}

/**
 * @param {object} view
 * @param {Entry[]} view.records
 * @param {Column[]} view.columns
 * @param {FormIndex} view.form
 * @param {Order} view.order
 * @param {(order: Order) => void} view.sort
 * @param {(record: Entry) => void} view.open
 */
export function recordTable({ records, columns, form, order, sort, open }) {
  /** @type {(by: string, name: string, hue?: string) => HTMLElement} */
  const header = (by, name, hue) =>
    h(
      "th",
      {
        scope: "col",
        class: hue,
        "aria-sort": order.by === by && (order.descending ? "descending" : "ascending"),
      },
      button(name, () => sort({ by, descending: order.by === by && !order.descending }), {
        "data-key": by,
      }),
    );
  const hasTypes = new Set(columns.flatMap(({ labels }) => labels.map(typeOf))).size > 1;
  const headers = [
    header("page", "Page"),
    header("confidence", "Confidence"),
    hasTypes && "Type",
    ...columns.map(({ group, labels }) => header(group, readablePath(group), form.hue(labels[0]))),
  ];
  const cellsOf = (/** @type {Entry} */ record) =>
    record.fields.length === 0
      ? [h("td", { class: "faint", colspan: headers.length }, record.text)]
      : [
          hasTypes && h("td", { class: "faint" }, readable(typeOf(record.fields[0].label))),
          ...columns.map((column) => h("td", {}, valuesOf(record, column))),
        ];
  const rows = records.map((record) =>
    h(
      "tr",
      { "data-record": keyOf(record), onclick: () => open(record) },
      h(
        "td",
        {},
        h(
          "button",
          {
            type: "button",
            class: "link",
            "data-key": keyOf(record),
            "aria-label": `Page ${record.page}: open ${record.text.slice(0, 60)}`,
          },
          record.page,
        ),
      ),
      h("td", {}, confidenceOf(record)),
      cellsOf(record),
    ),
  );
  return table(headers, rows);
}
