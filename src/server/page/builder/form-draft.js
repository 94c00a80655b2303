// A form while it is edited. It remembers where each node stood, so that answers can follow it.
import { holderOf, isWithin, movedLabel, nodesByPath, pathOf, typeOf } from "../lib/form-index.js";
import { changeWork } from "../lib/own-steps.js";
import { fieldName, readable } from "../lib/words.js";
import { headingsLeftEmpty, linkHeadings } from "./headings.js";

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
    this.replace({ ...stored.form, inferred: false });
  }

  /** Whether the stored form still grows from the answers. */
  get isInferred() {
    return Boolean(this.#stored.form.inferred);
  }

  /** Takes another form. Answers stay with the fields that have the same path. @param {Form} form */
  replace(form) {
    const known = new Map(nodesByPath(this.#stored.form.records));
    // With no answer to infer it from, such a form would be empty.
    const inferred = Boolean(form.inferred) && this.#stored.in_use.length > 0;
    this.form = { ...structuredClone(form), inferred };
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
    const name = this.#freeName(typed, holder ? (holder.fields ?? []) : this.form.records);
    const node = holder ? { name } : { name, fields: [{ name: "Name" }] };
    (holder ? this.#asGroup(holder) : this.form.records).push(node);
    return node;
  }

  /** Returns its fields. It can still take text of its own. @param {FormNode} node */
  #asGroup(node) {
    if (!node.fields) {
      node.whole = true;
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

  /** The heading fields that stand for nothing else go too. @param {FormNode} node */
  remove(node) {
    const headings = headingsLeftEmpty(this.form, this.paths().get(node) ?? "");
    const needed = headings.find((each) => this.isInUse(each));
    if (needed) {
      throw new Error(
        `answers use the heading “${readable(needed.name)}”, which stands for this field; first let it stand for another`,
      );
    }
    this.#restructure(() => {
      for (const each of [node, ...headings]) this.#detach(each);
      this.form.records = this.form.records.filter(({ fields }) => fields);
    });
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
    const moved = (/** @type {string} */ label) => movedLabel(label, moves);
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
      ([, other]) => holderOf(path) && isWithin(other, typeOf(path)) && !isWithin(other, path),
    );
  }

  /**
   * Makes a change and stores it, after any that is under way. One that is refused is taken back,
   * so that it cannot stand in the way of the next.
   * @param {() => unknown} change
   * @param {() => void} [changed] Called before the server has answered.
   */
  edit(change, changed) {
    saving = formSaved().then(async () => {
      const restore = this.#snapshot();
      try {
        change();
        linkHeadings(this.form);
        changed?.();
        await this.#save();
      } catch (error) {
        restore();
        throw error;
      }
    });
    return saving;
  }

  /** Returns what puts the form back as it is now, in the same nodes, since controls hold them. */
  #snapshot() {
    const { form } = this;
    const origins = this.#origins;
    const records = [...form.records];
    const copies = new Map(
      [...this.paths().keys()].map((node) => [node, { ...node, fields: node.fields?.slice() }]),
    );
    return () => {
      for (const [node, copy] of copies) {
        for (const key of Object.keys(node)) Reflect.deleteProperty(node, key);
        Object.assign(node, copy);
      }
      this.form = Object.assign(form, { records });
      this.#origins = origins;
    };
  }

  async #save() {
    const paths = this.paths();
    const moves = [...paths].flatMap(([node, to]) => {
      const from = this.#origins.get(node);
      return from ? [{ from, to }] : [];
    });
    const { version } = this.#stored;
    this.#stored = await changeWork("form", this.#book, { form: this.form, moves, version });
    this.#origins = paths;
  }
}
