// A form while it is edited. It remembers where each node stood, so that answers can follow it.
import { post } from "../lib/api.js";
import { holderOf, isWithin, nodesByPath, pathOf } from "../lib/form-index.js";
import { fieldName, readable } from "../lib/words.js";

/** @import { Form, FormNode, StoredForm } from "../lib/types.js" */

let saving = Promise.resolve();

/** Waits for any save that is under way. */
export const formSaved = () => saving.catch(() => {});

export class FormDraft {
  #book;
  #stored;
  /** @type {Map<FormNode, string>} Each node's path in the stored form. */
  #origins = new Map();

  /**
   * @param {string} book
   * @param {StoredForm} stored
   */
  constructor(book, stored) {
    this.#book = book;
    this.#stored = stored;
    this.form = stored.form;
    this.replace(stored.form);
  }

  /** Takes another form. Answers stay with the fields that have the same path. @param {Form} form */
  replace(form) {
    const known = new Map(nodesByPath(this.#stored.form.records));
    this.form = { ...structuredClone(form), inferred: false };
    this.#origins = new Map([...this.paths()].filter(([, path]) => known.has(path)));
  }

  /** @returns {Map<FormNode, string>} */
  paths() {
    return new Map(nodesByPath(this.form.records).map(([path, node]) => [node, path]));
  }

  /** @param {FormNode} node */
  holder(node) {
    return [...this.paths().keys()].find((each) => each.fields?.includes(node));
  }

  /** The list that it is in. @param {FormNode} node */
  siblings(node) {
    return this.holder(node)?.fields ?? this.form.records;
  }

  /** Whether answers use it, or a field inside it. @param {FormNode} node */
  isInUse(node) {
    return nodesByPath([node]).some(([, each]) => this.#holdsAnswers(each));
  }

  /** @param {FormNode} node */
  #holdsAnswers(node) {
    return this.#stored.in_use.some((label) => pathOf(label) === this.#origins.get(node));
  }

  /**
   * @param {string} typed
   * @param {FormNode[]} others
   */
  #freeName(typed, others) {
    const name = fieldName(typed);
    if (!name) throw new Error("a field’s name starts with a letter");
    if (others.some((other) => other.name === name))
      throw new Error(`there is already a field named “${readable(name)}” there`);
    return name;
  }

  /**
   * @param {string} typed
   * @param {FormNode | undefined} holder None for a record type.
   */
  add(typed, holder) {
    const node = {
      name: this.#freeName(typed, holder ? (holder.fields ?? []) : this.form.records),
    };
    (holder ? this.#asGroup(holder) : this.form.records).push(node);
    return node;
  }

  /** Returns its fields. @param {FormNode} node */
  #asGroup(node) {
    if (!node.fields) {
      if (this.#holdsAnswers(node) || node.carry) node.whole = true;
      delete node.type;
    }
    return (node.fields ??= []);
  }

  /**
   * @param {FormNode} node
   * @param {string} typed
   */
  rename(node, typed) {
    const name = this.#freeName(
      typed,
      this.siblings(node).filter((other) => other !== node),
    );
    this.#restructure(() => (node.name = name));
  }

  /** @param {FormNode} node */
  remove(node) {
    this.#restructure(() => this.#detach(node));
  }

  /**
   * @param {FormNode} node
   * @param {1 | -1} direction
   */
  shift(node, direction) {
    const siblings = this.siblings(node);
    const at = siblings.indexOf(node);
    siblings.splice(at + direction, 0, ...siblings.splice(at, 1));
  }

  /**
   * @param {FormNode} node
   * @param {FormNode} holder
   */
  moveInto(node, holder) {
    this.#freeName(node.name, holder.fields ?? []);
    this.#restructure(() => {
      this.#detach(node);
      this.#asGroup(holder).push(node);
    });
  }

  /** @param {FormNode} node */
  #detach(node) {
    const holder = this.holder(node);
    const siblings = this.siblings(node);
    siblings.splice(siblings.indexOf(node), 1);
    if (holder && siblings.length === 0)
      Object.assign(holder, { fields: undefined, merged: undefined, whole: undefined });
  }

  /** Makes a change, and mends the places where the form names its own fields. @param {() => unknown} change */
  #restructure(change) {
    const before = this.paths();
    change();
    const after = this.paths();
    const moves = new Map([...before].map(([node, path]) => [path, after.get(node)]));
    const moved = (/** @type {string} */ label) =>
      moves.get(pathOf(label)) === pathOf(label) ? label : moves.get(pathOf(label));
    for (const node of after.keys()) {
      node.fills &&= node.fills.flatMap((label) => moved(label) ?? []);
      node.is_a &&= moves.get(node.is_a) ?? node.is_a;
      node.role_of &&= moves.get(node.role_of) ?? node.role_of;
      if (!node.sub_list) continue;
      const { under, heads = [] } = node.sub_list;
      const type = moved(under);
      const kept = heads.flatMap(
        (head) => moved(`${under}.${head}`)?.replace(/^[^.]*\./, "") ?? [],
      );
      node.sub_list =
        type && (type !== node.name || kept.length > 0)
          ? { ...node.sub_list, under: type, heads: kept }
          : undefined;
    }
  }

  /** The groups of its record type that a node could move into. @param {FormNode} node */
  homesFor(node) {
    const paths = this.paths();
    const path = paths.get(node) ?? "";
    return [...paths].filter(
      ([, other]) =>
        holderOf(path) && isWithin(other, path.split(".")[0]) && !isWithin(other, path),
    );
  }

  /** Stores the form, after any save that is under way. */
  save() {
    saving = formSaved().then(async () => {
      const paths = this.paths();
      const moves = [...paths]
        .filter(([node]) => this.#origins.has(node))
        .map(([node, to]) => ({ from: this.#origins.get(node), to }));
      this.#stored = await post("form", this.#book, {
        form: this.form,
        moves,
        version: this.#stored.version,
      });
      this.#origins = paths;
    });
    return saving;
  }
}
