// Looking things up in a form. A label has subscripts, and a path has none.
import { readable } from "./words.js";

/** @import { FormNode, Moves, StoredForm } from "./types.js" */

const HUES = 16;

/** @param {string} label */
export const pathOf = (label) => label.replace(/\[\d+\]/g, "");
/** @param {string} label */
export const typeOf = (label) => label.split(".")[0];
/** @param {string} label */
export const holderOf = (label) => label.slice(0, Math.max(0, label.lastIndexOf(".")));
/** @param {string} label */
export const withoutType = (label) => label.slice(label.indexOf(".") + 1);
/** @param {FormNode} node */
export const holdsText = (node) => !node.fields?.length || Boolean(node.whole);

/**
 * @param {string} label
 * @param {string} holder
 */
export const isWithin = (label, holder) => label === holder || label.startsWith(`${holder}.`);

/**
 * Each node with its path, a holder before its fields.
 * @param {FormNode[]} nodes
 * @param {string} holder
 * @returns {[string, FormNode][]}
 */
export function nodesByPath(nodes, holder = "") {
  return nodes.flatMap((node) => {
    const path = holder ? `${holder}.${node.name}` : node.name;
    return [[path, node], ...nodesByPath(node.fields ?? [], path)];
  });
}

/**
 * The labels of a field in a record: the first, and for one that repeats, all that are filled.
 * `spare` is the next repeat, if the last is filled.
 * @param {FormNode} node
 * @param {string} holder
 * @param {string[]} filled
 */
export function repeatsOf(node, holder, filled) {
  const first = `${holder}.${node.name}`;
  const subscripts = filled
    .filter((label) => label.startsWith(`${first}[`))
    .map((label) => parseInt(label.slice(first.length + 1)));
  const labels = [
    first,
    ...[...new Set(subscripts)].sort((a, b) => a - b).map((number) => `${first}[${number}]`),
  ];
  const isLastFilled = subscripts.length > 0 || filled.some((label) => isWithin(label, first));
  return {
    labels,
    spare: node.many && isLastFilled ? `${first}[${Math.max(1, ...subscripts) + 1}]` : null,
  };
}

/**
 * What a label becomes when the form's nodes move. Each subscript stays with its node.
 * @param {string} label
 * @param {Map<string, string | undefined>} moves From old paths to new.
 */
export function movedLabel(label, moves) {
  const target = moves.get(pathOf(label));
  if (!target) return undefined;
  const steps = target.split(".");
  for (const { 0: subscript, index } of label.matchAll(/\[\d+\]/g)) {
    const repeated = moves.get(pathOf(label.slice(0, index)));
    if (repeated && isWithin(target, repeated)) steps[repeated.split(".").length - 1] += subscript;
  }
  return steps.join(".");
}

/**
 * What gives a label of one state of a form its name in another, earlier or later.
 * @param {Moves} from
 * @param {Moves} to
 * @returns {(label: string) => string}
 */
export function relabelling(from, to) {
  const parting = from.findIndex((step, at) => JSON.stringify(step) !== JSON.stringify(to[at]));
  const shared = parting < 0 ? from.length : parting;
  const takenBack = from
    .slice(shared)
    .reverse()
    .map((step) => Object.fromEntries(Object.entries(step).map((move) => move.reverse())));
  return (first) =>
    [...takenBack, ...to.slice(shared)].reduce((label, step) => {
      /** @type {Map<string, string>} */
      const moves = new Map(Object.entries(step));
      for (let path = pathOf(label); path; path = holderOf(path))
        if (!moves.has(path)) moves.set(path, path);
      return movedLabel(label, moves) ?? label;
    }, first);
}

/**
 * @template {{label: string}} Item
 * @param {Item[]} items
 * @param {(label: string) => string} relabel
 */
export const relabelled = (items, relabel) =>
  items.map((item) => ({ ...item, label: relabel(item.label) }));

export class FormIndex {
  /** @type {string[]} In the order of the form, which alone decides their hues. */
  #groups;

  /** @param {StoredForm} stored */
  constructor(stored) {
    this.stored = stored;
    this.types = stored.form.records;
    this.nodes = new Map(nodesByPath(this.types));
    this.used = new Set(stored.in_use.map(pathOf));
    const leaves = [...this.nodes].filter(([path, node]) => holderOf(path) && holdsText(node));
    this.leaves = leaves.map(([path]) => path);
    this.#groups = [...new Set(this.leaves.map((label) => this.groupOf(label)))];
  }

  /** @param {string} label */
  node(label) {
    return this.nodes.get(pathOf(label));
  }

  /** The steps after the record type, without the groups that are no objects. @param {string} label */
  steps(label) {
    const all = label.split(".");
    return all.filter(
      (_, at) =>
        at > 0 && (at === all.length - 1 || !this.node(all.slice(0, at + 1).join("."))?.merged),
    );
  }

  /** Such as "Spouse 2 › Surname". @param {string} label */
  title(label) {
    return this.steps(label).map(readable).join(" › ");
  }

  /** What a field shares its colour and its column with: a date, a spouse, or nothing. @param {string} label */
  groupOf(label) {
    const steps = this.steps(pathOf(label));
    const node = this.node(label);
    const isPart = steps.length > 1 && !node?.fields && node?.type !== "date";
    return (isPart ? steps.slice(0, -1) : steps).join(".");
  }

  /** Whether the form has a place for it. @param {string} label */
  allows(label) {
    const node = this.node(label);
    const repeats = [...label.matchAll(/\[/g)].map(({ index }) => this.node(label.slice(0, index)));
    const canRepeat = this.stored.form.inferred || repeats.every((each) => each?.many);
    return node !== undefined && holdsText(node) && canRepeat;
  }

  /** Whether its own name would pass for another field's, as a mother's given name would. @param {string} label */
  needsHolder(label) {
    const steps = this.steps(pathOf(label));
    return this.leaves.some((leaf) => {
      if (!leaf.endsWith(`.${steps.at(-1)}`) || typeOf(leaf) !== typeOf(label)) return false;
      return leaf !== pathOf(label) && (this.used.has(leaf) || this.steps(leaf).length === 1);
    });
  }

  /** A class that sets the field's colours. @param {string} label */
  hue(label) {
    const at = this.#groups.indexOf(this.groupOf(label));
    return at < 0 ? "hue-none" : `hue-${at % HUES}`;
  }

  /**
   * Every label that can take text in a record, in the order of the form.
   * @param {string} holder
   * @param {string[]} filled
   * @returns {string[]}
   */
  labelsUnder(holder, filled) {
    return (this.node(holder)?.fields ?? []).flatMap((node) => {
      const { labels, spare } = repeatsOf(node, holder, filled);
      return (spare ? [...labels, spare] : labels).flatMap((label) => [
        ...(holdsText(node) ? [label] : []),
        ...this.labelsUnder(label, filled),
      ]);
    });
  }
}
