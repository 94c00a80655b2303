// The settings of one field, group or record type.
import { checkbox, labelled, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import {
  holderOf,
  holdsText,
  nodesByPath,
  pathOf,
  typeOf,
  withoutType,
} from "../lib/form-index.js";
import { readable, readablePath } from "../lib/words.js";
import { fillablePaths } from "./headings.js";

/**
 * @import { FormNode } from "../lib/types.js"
 * @import { FormDraft } from "./form-draft.js"
 * @typedef {(change: Partial<FormNode> | (() => Partial<FormNode>)) => void} Update A function is
 *   called when the changes before it have been made.
 */

const TYPES = [
  ["", "Guessed from its name"],
  ["text", "Text"],
  ["integer", "A whole number"],
  ["date", "A date"],
  ["day", "The day of a date"],
  ["month", "The month of a date"],
  ["year", "The year of a date"],
];
const CARRY = [
  ["", "Never"],
  ["ditto", "Where a ditto mark stands"],
  ["always", "Also where nothing is printed"],
];
const LEVELS = [
  ["", "Found from the book"],
  ["1", "1, the highest"],
  ...[..."23456789"].map((level) => [level, level]),
];

/** @param {string} text */
const listOf = (text) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean);

/**
 * @param {string} name
 * @param {string | undefined} value
 * @param {(value: string) => void} take
 * @param {string} [hint]
 */
function textSetting(name, value, take, hint) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) =>
    take(target.value.trim());
  return labelled(
    name,
    h("input", { value, onchange, "data-key": name, autocomplete: "off", spellcheck: "false" }),
    hint,
  );
}

/**
 * @param {string} name
 * @param {string[][]} options
 * @param {string | undefined} value
 * @param {(value: string | undefined) => void} take
 * @param {string} [hint]
 */
function choiceSetting(name, options, value, take, hint) {
  return labelled(
    name,
    select(options, value ?? "", {
      "data-key": name,
      onchange: ({ target }) => take(target.value || undefined),
    }),
    hint,
  );
}

/**
 * @param {string} name
 * @param {unknown} value
 * @param {(value: true | undefined) => void} take
 */
function switchSetting(name, value, take) {
  return checkbox(name, {
    checked: Boolean(value),
    "data-key": name,
    onchange: ({ target }) => take(target.checked || undefined),
  });
}

/**
 * @param {FormNode} node
 * @param {FormDraft} draft
 * @param {Update} update
 */
function recordTypeSettings(node, draft, update) {
  const list = node.sub_list;
  const holders = [
    ["", "No"],
    ...draft.form.records.map(({ name }) => [name, `Under ${readable(name)}`]),
  ];
  return [
    switchSetting(
      "It is a heading, whose values apply to the records below",
      node.heading,
      (heading) =>
        update(() => {
          for (const [, field] of nodesByPath([node])) {
            delete field.fills;
            delete field.level;
          }
          return { heading };
        }),
    ),
    choiceSetting(
      "In a sub-list",
      holders,
      list?.under,
      (under) => {
        // Where heads and members have one type, some field must tell them apart.
        const heads = under === node.name ? node.fields?.slice(0, 1).map(({ name }) => name) : [];
        update({ sub_list: under ? { ...list, under, heads } : undefined });
      },
      "Each belongs to the nearest such record above it, as children do to a family.",
    ),
    list &&
      textSetting("Fields that only a head has", list.heads?.join(", "), (text) =>
        update({ sub_list: { ...list, ...node.sub_list, heads: listOf(text) } }),
      ),
    list &&
      textSetting("Property that links to the head", list.property, (text) =>
        update({ sub_list: { ...list, ...node.sub_list, property: text || undefined } }),
      ),
  ];
}

/**
 * @param {FormNode} node
 * @param {FormDraft} draft
 * @param {Update} update
 */
function headingSettings(node, draft, update) {
  const fills = node.fills ?? [];
  const standsFor = (/** @type {FormNode} */ type) =>
    choiceSetting(
      `In ${readable(type.name)}, it stands for`,
      [
        ["", "Nothing"],
        ...fillablePaths(type).map((path) => [path, readablePath(withoutType(path))]),
      ],
      fills.map(pathOf).find((path) => typeOf(path) === type.name),
      (path) =>
        update({
          fills: [...fills.filter((label) => typeOf(label) !== type.name), ...(path ? [path] : [])],
        }),
    );
  return [
    ...draft.form.records.filter(({ heading }) => !heading).map(standsFor),
    choiceSetting(
      "Level",
      LEVELS,
      node.level?.toString(),
      (level) => update({ level: level ? Number(level) : undefined }),
      "A heading ends those of the levels below it, as a new town ends the trade.",
    ),
  ];
}

/**
 * @param {FormNode} node
 * @param {Update} update
 */
function fieldSettings(node, update) {
  const isGroup = Boolean(node.fields);
  const types = isGroup ? [TYPES[0], ["text", "A group"], TYPES[3]] : TYPES;
  return [
    h(
      "div",
      { class: "columns" },
      choiceSetting("Type", types, node.type, (type) => update({ type })),
      (holdsText(node) || node.type === "date") &&
        choiceSetting("Carry the value above down", CARRY, node.carry, (carry) =>
          update({ carry }),
        ),
    ),
    switchSetting("It can repeat in a record", node.many, (many) => update({ many })),
    isGroup &&
      switchSetting("It can also be labelled in one piece", node.whole, (whole) =>
        update({ whole, carry: whole || node.type === "date" ? node.carry : undefined }),
      ),
    isGroup &&
      switchSetting("Its fields describe its holder, as a name’s parts do", node.merged, (merged) =>
        update({ merged }),
      ),
    holdsText(node) &&
      textSetting(
        "Known values",
        node.seeds?.join(", "),
        (text) => update({ seeds: listOf(text) }),
        "A few, with commas between, help to recognise the field.",
      ),
  ];
}

/**
 * @param {FormNode} node
 * @param {boolean} isRecordType
 * @param {Update} update
 */
function linkedDataSettings(node, isRecordType, update) {
  const isObject = isRecordType || Boolean(node.fields);
  return [
    h("h3", {}, "Linked data"),
    h("p", { class: "faint" }, "Optional. Give whole IRIs, or short ones such as schema:name."),
    h(
      "div",
      { class: "columns" },
      isObject &&
        textSetting("Classes", node.class?.join(", "), (text) => update({ class: listOf(text) })),
      !isRecordType &&
        textSetting("Property", node.property, (text) => update({ property: text || undefined })),
    ),
    h(
      "div",
      { class: "columns" },
      isObject &&
        textSetting("A kind of", node.is_a, (text) => update({ is_a: text || undefined })),
      isObject &&
        textSetting("A role of", node.role_of, (text) => update({ role_of: text || undefined })),
      !isRecordType &&
        textSetting("Part of the event", node.relation, (text) =>
          update({ relation: text || undefined }),
        ),
    ),
  ];
}

/**
 * @param {FormNode} node
 * @param {FormDraft} draft
 * @param {(change: () => unknown) => void} edit Makes a change, and saves it.
 */
export function propertiesOf(node, draft, edit) {
  const path = draft.paths().get(node) ?? "";
  const isRecordType = !holderOf(path);
  /** @type {Update} */
  const update = (change) =>
    edit(() => Object.assign(node, typeof change === "function" ? change() : change));
  const homes = draft.homesFor(node);
  const move = (/** @type {string | undefined} */ to) => {
    const home = homes.find(([, each]) => each === to);
    if (home) edit(() => draft.moveInto(node, home[0]));
  };
  const isInHeading = draft.form.records.some(
    ({ name, heading }) => heading && name === typeOf(path),
  );
  return [
    h(
      "div",
      { class: "columns" },
      textSetting("Name", readable(node.name), (text) => edit(() => draft.rename(node, text))),
      !isRecordType &&
        choiceSetting(
          "Inside",
          homes.map(([, each]) => [each, readablePath(each)]),
          holderOf(path),
          move,
        ),
    ),
    textSetting("Note for whoever labels", node.description, (text) =>
      update({ description: text || undefined }),
    ),
    ...(isRecordType ? recordTypeSettings(node, draft, update) : fieldSettings(node, update)),
    ...(isInHeading && holdsText(node) ? headingSettings(node, draft, update) : []),
    ...linkedDataSettings(node, isRecordType, update),
  ];
}
