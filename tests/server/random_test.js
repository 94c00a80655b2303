// Random clicks, keys and reloads in two tabs. After each, the stored answers must be exactly those
// that were on the screen when they were accepted. LISTREADER_SEEDS=1,2,3 tries other histories.
import assert from "node:assert/strict";
import { it } from "node:test";
import { jsonLines } from "./support/library.js";
import { library, user } from "./support/session.js";
import { addStreet } from "./support/street.js";

const SEEDS = (process.env.LISTREADER_SEEDS ?? "2").split(",").map(Number);
const ACTIONS = 80;

/**
 * @typedef {{start: number, end: number, fields: string[]}} Answer
 * @typedef {{user: typeof user, seen: Set<string>}} Tab
 * @typedef {{tab: Tab, before: Answer[], after: Answer[]}} Step
 */

/** @type {(one: Answer, other: Answer) => boolean} */
const overlap = (one, other) => one.start < other.end && other.start < one.end;
/** @param {Answer[]} answers */
const inOrder = (answers) => [...answers].sort((a, b) => a.start - b.start);
/** @param {string} words */
const spaced = (words) => words.replace(/\s+/g, " ");

/** @param {string} book */
async function storedAnswers(book) {
  const lines = jsonLines(await (await library.request(`export/answers?book=${book}`)).text());
  return inOrder(
    lines.map(({ start, end, fields }) => {
      const values = new Map();
      for (const { label, text } of fields) values.set(label, [...(values.get(label) ?? []), text]);
      const pairs = [...values].map(([label, texts]) => spaced(`${label}=${texts.join(" ")}`));
      return { start, end, fields: pairs.sort() };
    }),
  );
}

/** Runs in the page. The book has one page, so the editor's offsets are the book's. */
function readScreen() {
  const all = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const words = all(".text-pane .asked [data-from]");
  const fields = all(".slot.filled").map(
    (slot) => `${slot.dataset.label}=${slot.firstElementChild?.textContent}`,
  );
  return {
    record:
      words.length > 0
        ? {
            start: Number(words[0].dataset.from),
            end: Number(words.at(-1)?.dataset.to),
            fields: fields.sort(),
          }
        : null,
    isUnsaved: all(".unsaved:not([hidden])").length > 0,
    hasEditor: all(".editor").length > 0,
    asksFirst: all("dialog").length > 0,
    isRefused: all(".notice.failure").length > 0,
    notice: all("#notices")[0].textContent ?? "",
  };
}

class Session {
  /** @type {Answer[]} What must be stored. */
  answers = [];
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];
  /** How often each kind of thing has happened. */
  tally = { stored: 0, refused: 0, confirmed: 0, reversed: 0, resumed: 0 };

  /**
   * @param {number} seed
   * @param {Tab[]} tabs
   */
  constructor(seed, tabs) {
    this.book = `random${seed}`;
    this.state = seed * 7919;
    this.tabs = tabs;
    this.tab = tabs[0];
  }

  /** @param {number} limit */
  random(limit) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  /** @type {<Item>(items: Item[]) => Item} */
  pick = (items) => items[this.random(items.length)];

  get page() {
    return this.tab.user.page;
  }

  /** Waits until the tab takes input again, and notes what its user then sees. */
  async look() {
    await this.page.waitForFunction(
      () =>
        document.querySelector("dialog") ??
        (document.querySelector(".editor, .empty, .records table") &&
          !document.querySelector("[aria-busy=true], .fresh, .progress")),
    );
    const screen = await this.page.evaluate(readScreen);
    this.tab.seen.add(JSON.stringify(screen.record));
    return screen;
  }

  /** @param {"label" | "review"} view */
  async visit(view) {
    await this.tab.user.visit(`${view}?book=${this.book}${view === "review" ? "&page=1" : ""}`);
    await this.page.locator(".editor, .empty").waitFor();
  }

  async openRow() {
    const rows = this.page.locator(".records tbody tr");
    if ((await rows.count()) > 0) await rows.nth(this.random(await rows.count())).click();
  }

  async markWord() {
    const words = this.page.locator(".text-pane [data-from]").filter({ hasText: /\w/ });
    const near = this.page.locator(".line.current [data-from]").filter({ hasText: /\w/ });
    const among = this.random(2) && (await near.count()) > 0 ? near : words;
    const name = this.pick(["sur", "giv", "trade", "str"]);
    const word = among.nth(this.random(await among.count()));
    // A word of an answer brings that answer into the form, where it is then corrected.
    const start = Number(await word.getAttribute("data-from"));
    const holder = this.answers.find((each) =>
      overlap(each, { start, end: start + 1, fields: [] }),
    );
    this.tab.seen.add(JSON.stringify(holder));
    await word.click();
    if (await this.page.locator(".picker").isVisible()) await this.tab.user.pick(name);
  }

  async reload() {
    const { record, isUnsaved } = await this.look();
    await this.page.reload();
    await this.page.locator(".editor, .empty").waitFor();
    if (!isUnsaved || !this.page.url().includes("review")) return;
    assert.deepEqual((await this.look()).record, record);
    this.tally.resumed++;
  }

  /** @param {boolean} isRecord */
  async answer(isRecord) {
    const { record } = await this.look();
    if (!record) return;
    const control = this.page.getByRole("button", {
      name: isRecord ? /^(Accept|Save|Confirm)/ : "Not a record",
    });
    const how = this.random(3);
    if (how === 0) await control.dblclick();
    else await this.page.keyboard.press(isRecord ? "Enter" : "n");
    const { asksFirst } = await this.look();
    if (asksFirst) {
      const agrees = this.random(2) === 0;
      await this.tab.user.click(agrees ? "Replace" : "Cancel");
      await this.page.getByRole("dialog").waitFor({ state: "detached" });
      if (!agrees) return;
      this.tally.confirmed++;
    }
    if ((await this.look()).isRefused) this.tally.refused++;
    else this.expect({ ...record, fields: isRecord ? record.fields : [] }, asksFirst);
  }

  /**
   * @param {Answer} answer
   * @param {boolean} isConfirmed
   */
  expect(answer, isConfirmed) {
    const { tab, answers } = this;
    const replaced = answers
      .filter((each) => overlap(each, answer))
      .map((each) => JSON.stringify(each));
    if (replaced.join() === JSON.stringify(answer)) return;
    assert.ok(isConfirmed || replaced.every((each) => tab.seen.has(each)), `unseen: ${replaced}`);
    this.answers = inOrder([...answers.filter((each) => !overlap(each, answer)), answer]);
    this.done.push({ tab, before: answers, after: this.answers });
    this.undone = [];
    this.tally.stored++;
  }

  /** @param {boolean} isUndo */
  async reverse(isUndo) {
    await this.page.keyboard.press(isUndo ? "u" : "y");
    if (!/ the step that/.test((await this.look()).notice)) return;
    const step = (isUndo ? this.done : this.undone).pop();
    assert.ok(step?.tab === this.tab, "it reversed the step of another tab");
    (isUndo ? this.undone : this.done).push(step);
    this.answers = isUndo ? step.before : step.after;
    this.tally.reversed++;
  }

  async act() {
    const key =
      (/** @type {string[]} */ ...keys) =>
      () =>
        this.page.keyboard.press(this.pick(keys));
    /** @type {[number, () => unknown][]} With their weights. */
    const actions = [
      [5, () => this.answer(true)],
      [2, () => this.answer(false)],
      [3, () => this.reverse(true)],
      [1, () => this.reverse(false)],
      [4, () => this.markWord()],
      [3, key("Shift+ArrowDown", "Shift+ArrowUp", "Alt+ArrowUp", "Alt+ArrowDown")],
      [2, key("t", "x", "Control+z", "ArrowRight", "Escape")],
      [2, key("s", "j", "k")],
      [2, () => this.openRow()],
      [1, () => this.reload()],
      [1, () => this.visit(this.pick(["label", "review"]))],
      [3, () => (this.tab = this.tabs[1 - this.tabs.indexOf(this.tab)])],
    ];
    if (!(await this.look()).hasEditor) await this.visit("review");
    await this.page.evaluate(() => document.getElementById("notices")?.replaceChildren());
    await this.pick(actions.flatMap(([weight, action]) => Array(weight).fill(action)))();
    await this.look();
  }
}

for (const seed of SEEDS) {
  it(`stores what was shown and accepted, and nothing else (seed ${seed})`, async (test) => {
    const tabs = [user, await user.openTab()].map((each) => ({ user: each, seen: new Set() }));
    const session = new Session(seed, tabs);
    await addStreet(library, session.book, [0, 5]);
    session.answers = await storedAnswers(session.book);
    for (session.tab of tabs) await session.visit("label");
    for (let count = 1; count <= ACTIONS; count++) {
      await session.act();
      assert.deepEqual(await storedAnswers(session.book), session.answers, `after action ${count}`);
    }
    test.diagnostic(JSON.stringify(session.tally));
    assert.ok(session.tally.stored >= 5);
    await tabs[1].user.page.close();
  });
}
