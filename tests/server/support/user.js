// The page in headless Chromium, and what a user does there.
import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";

export class User {
  /** @type {string[]} Script errors, breaches of the content policy, and requests to other hosts. */
  faults = [];

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {import("playwright-core").Page} page
   * @param {import("./library.js").Library} library
   */
  constructor(browser, page, library) {
    this.browser = browser;
    this.page = page;
    this.library = library;
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on(
      "console",
      (message) =>
        /Content Security|Trusted/.test(message.text()) && this.faults.push(message.text()),
    );
    page.on(
      "request",
      (request) => request.url().startsWith(library.address) || this.faults.push(request.url()),
    );
  }

  /** @param {import("./library.js").Library} library */
  static async arrive(library) {
    const browser = await chromium.launch({
      executablePath: process.env.LISTREADER_CHROMIUM ?? "/usr/bin/chromium",
    });
    return new User(
      browser,
      await browser.newPage({ viewport: { width: 1400, height: 850 } }),
      library,
    );
  }

  async leave() {
    await this.browser.close();
    assert.deepEqual(this.faults, []);
  }

  /** @param {string} route */
  async visit(route) {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.library.address}#/${route}`);
  }

  /** @param {string | RegExp} name */
  click(name) {
    const exactly = { name, exact: true };
    return this.page
      .getByRole("button", exactly)
      .or(this.page.getByRole("link", exactly))
      .last()
      .click();
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Waits until the editor is shown and takes keys. */
  settled() {
    return this.page.locator(".editor:not([aria-busy=true])").waitFor();
  }

  /** @param {string[]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.settled();
      await this.page.keyboard.press(key);
    }
    await this.settled();
  }

  /** Picks a field in the list that is open. @param {string} typed */
  async pick(typed) {
    await this.page.keyboard.type(typed);
    await this.page.keyboard.press("Enter");
  }

  /** Gives the selection, and then each next word, to a field, by the keyboard. @param {string[]} names */
  async fill(...names) {
    for (const name of names) {
      await this.press("Space");
      await this.pick(name);
    }
  }

  /** @param {string} text */
  word(text) {
    return this.page.locator(".text-pane").getByText(text, { exact: true }).first();
  }

  /**
   * @param {import("playwright-core").Locator} from
   * @param {import("playwright-core").Locator} to
   */
  async drag(from, to) {
    await from.hover();
    await this.page.mouse.down();
    await to.hover();
    await this.page.mouse.up();
  }

  /** The text of the record that is being labelled. */
  async record() {
    await this.settled();
    return (await this.page.locator(".text-pane .asked").allTextContents()).join("");
  }

  /** The filled fields of the form, as "label=value". */
  filled() {
    return this.page
      .locator(".slot.filled")
      .evaluateAll((slots) =>
        slots.map((slot) => `${slot.dataset.label}=${slot.firstElementChild?.textContent}`),
      );
  }

  /** The cells of the table's rows. */
  rows() {
    return this.page
      .locator("tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.children].map((cell) => cell.textContent?.trim())),
      );
  }

  /** Checks what is shown against WCAG 2.1, levels A and AA. */
  async checkAccessibility() {
    if (await this.page.evaluate("typeof axe === 'undefined'"))
      await this.page.evaluate(axe.source);
    // The lines of a page, and the rows of a table, are all alike.
    const alike = [".line:not(.current):nth-child(n + 6)", "tbody tr:nth-child(n + 6)"];
    const scope = JSON.stringify({ exclude: alike });
    const options = JSON.stringify({
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
      resultTypes: ["violations"],
      preload: false,
    });
    /** @type {axe.AxeResults} */
    const { violations } = await this.page.evaluate(`axe.run(${scope}, ${options})`);
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
  }
}
