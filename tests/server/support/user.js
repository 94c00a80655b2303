// The page in a headless browser, and what a user does there.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import axe from "axe-core";
import playwright from "playwright-core";

const VIEWPORT = { width: 1400, height: 850 };

const IS_FIREFOX = process.env.LISTREADER_BROWSER === "firefox";

/**
 * @param {string} downloads A folder.
 * @returns {Promise<playwright.Browser>}
 */
function launchBrowser(downloads) {
  // A stock Firefox speaks WebDriver BiDi, for which Playwright has a driver of its own.
  if (IS_FIREFOX) {
    return Reflect.get(playwright, "_bidiFirefox").launch({
      executablePath: process.env.LISTREADER_FIREFOX ?? "/usr/bin/firefox-esr",
      firefoxUserPrefs: { "browser.download.folderList": 2, "browser.download.dir": downloads },
    });
  }
  return playwright.chromium.launch({
    executablePath: process.env.LISTREADER_CHROMIUM ?? "/usr/bin/chromium",
  });
}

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
    const browser = await launchBrowser(library.folder);
    return new User(browser, await browser.newPage({ viewport: VIEWPORT }), library);
  }

  /** It shares nothing with this one but the server, and its faults count as this one's. */
  async openTab() {
    const page = await this.browser.newPage({ viewport: VIEWPORT });
    return Object.assign(new User(this.browser, page, this.library), { faults: this.faults });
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

  /** The content of the file that a link gives. @param {string | RegExp} name */
  async download(name) {
    const started = this.page.waitForEvent("download");
    await this.click(name);
    const download = await started;
    const finished = await download.path();
    const saved = path.join(this.library.folder, download.suggestedFilename());
    return fs.readFileSync(IS_FIREFOX ? saved : finished, "utf8");
  }

  /** Waits until the editor shows that record. @param {string} text */
  async seesRecord(text) {
    await this.page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll(".text-pane .asked")]
          .map((piece) => piece.textContent)
          .join("") === wanted,
      text,
    );
    await this.settled();
  }

  /** @param {string | RegExp} text */
  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  /** Waits until the editor is shown and takes keys. */
  async settled() {
    await this.page.waitForFunction(
      () => document.querySelector(".editor:not([aria-busy=true], .fresh)") !== null,
    );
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

  /** @param {string} name The text of one of its cells. */
  openRow(name) {
    return this.page.getByRole("cell", { name, exact: true }).click();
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
