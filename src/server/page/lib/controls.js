import { h } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child | Child[]} content
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} attributes
 */
export function button(content, onclick, attributes = {}) {
  return h("button", { type: "button", onclick, ...attributes }, content);
}

/**
 * Leaves out the second click of a double click, since the first may have changed what it hits.
 * @param {() => unknown} act
 */
export const once = (act) => (/** @type {MouseEvent} */ event) => event.detail < 2 && act();

/**
 * A button that shows its key.
 * @param {string} text
 * @param {string} key
 * @param {() => unknown} onclick
 * @param {Attributes} attributes
 */
export function keyButton(text, key, onclick, attributes = {}) {
  const hint = h("kbd", { "aria-hidden": "true" }, key);
  return button([text, hint], once(onclick), { "aria-keyshortcuts": key, ...attributes });
}

/**
 * "Previous" and "Next".
 * @param {string} noun
 * @param {(direction: 1 | -1) => unknown} turn
 * @param {boolean} canGoBack
 * @param {boolean} canGoOn
 */
export function turnButtons(noun, turn, canGoBack, canGoOn) {
  /** @type {(sign: string, name: string, direction: 1 | -1, can: boolean) => HTMLElement} */
  const turner = (sign, name, direction, can) =>
    button(sign, () => turn(direction), { "aria-label": name, "data-key": name, disabled: !can });
  return [turner("‹", `Previous ${noun}`, -1, canGoBack), turner("›", `Next ${noun}`, 1, canGoOn)];
}

/**
 * @param {string} name
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function labelled(name, control, hint) {
  return h(
    "div",
    { class: "labelled" },
    h("label", {}, h("span", {}, name), control),
    hint && h("small", {}, hint),
  );
}

/**
 * @param {string} name
 * @param {Attributes} attributes
 */
export function checkbox(name, attributes) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes }), name);
}

/**
 * @param {string[][]} options A value and a name each.
 * @param {string} chosen
 * @param {Attributes} attributes
 */
export function select(options, chosen, attributes = {}) {
  return h(
    "select",
    attributes,
    options.map(([value, name]) => h("option", { value, selected: value === chosen }, name)),
  );
}

/**
 * @param {string} title
 * @param {string} text
 * @param {Child[]} actions
 */
export function emptyState(title, text, ...actions) {
  return h(
    "div",
    { class: "empty" },
    h("h2", {}, title),
    h("p", {}, text),
    h("div", { class: "row" }, actions),
  );
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {Child[]} actions
 */
export function heading(title, lead, ...actions) {
  return h(
    "div",
    { class: "heading" },
    h("div", {}, h("h1", {}, title), h("p", {}, lead)),
    h("div", { class: "row" }, actions),
  );
}

/**
 * @param {Child[]} headers A string becomes a column's header.
 * @param {HTMLElement[]} rows
 */
export function table(headers, rows) {
  const cells = headers.map((header) =>
    typeof header === "string" ? h("th", { scope: "col" }, header) : header,
  );
  return h("table", {}, h("thead", {}, h("tr", {}, cells)), h("tbody", {}, rows));
}

/**
 * A bar with its figure beside it.
 * @param {number} fraction
 * @param {string} figure
 */
export function gauge(fraction, figure) {
  const bar = h("span", { class: "bar" });
  bar.style.setProperty("--share", String(fraction));
  return h("span", { class: "gauge" }, bar, figure);
}
