// Nothing is stored unseen, and nothing is lost unsaid: double clicks, stale tabs and unsaved marks.
import assert from "node:assert/strict";
import { it } from "node:test";
import { addCounty } from "./support/county.js";
import { library, user } from "./support/session.js";
import { STREET, addStreet, fieldsOf, reviewOf } from "./support/street.js";

/** @param {string} name */
const control = (name) => user.page.getByRole("button", { name, exact: true });

/**
 * Clicks buttons the moment that they appear, as the second half of a double click would.
 * @param {string} selector Of what appears.
 * @param {string} buttons
 */
function clickOnArrival(selector, buttons) {
  return user.page.evaluate(
    ([awaited, wanted]) => {
      const earlier = document.querySelector(awaited);
      const observer = new MutationObserver(() => {
        if ([earlier, null].includes(document.querySelector(awaited))) return;
        observer.disconnect();
        setTimeout(() => {
          for (const button of document.querySelectorAll(wanted))
            button.dispatchEvent(new MouseEvent("click", { detail: 1 }));
        });
      });
      observer.observe(document.body, { childList: true, subtree: true });
    },
    [selector, buttons],
  );
}

/** @type {(book: string, from: string, to: string) => unknown} */
const rename = (book, from, to) => library.run("form", "rename", book, `Entry.${from}`, to);

/** @param {string} book */
const stepsOf = async (book) =>
  (await library.call(`history?book=${book}`)).map((/** @type {any} */ step) => step.undone);

it("takes no verdict from the click that follows the opening of a row", async () => {
  await addStreet(library, "twice", [0, 1]);
  await user.visit("review?book=twice");
  await clickOnArrival(".editor", ".below .actions button");
  await user.openRow("Carr");
  await user.seesRecord(STREET[2]);
  assert.deepEqual(await stepsOf("twice"), [false]);
});

it("keeps Undo in its place, and tells a denial from a record", async () => {
  await user.press("n");
  const place = await control("Undo").boundingBox();
  await user.click("Undo");
  await user.sees(/Took back .* on page 1: not a record/);
  assert.deepEqual(await control("Undo").boundingBox(), place);
});

it("joins one section for a double click", async () => {
  for (const lines of [4, 8]) {
    const start = STREET.slice(0, lines).join("\n").length + 1;
    await library.call("sections/split?book=twice", { page: 1, start, title: `From ${lines}` });
  }
  await user.visit("outline?book=twice");
  await user.sees("After a correction");
  await clickOnArrival(".sections table", ".sections td button");
  await control("Join to previous").first().click();
  await user.sees(/Saved\. \w/);
  assert.equal((await library.call("sections?book=twice")).length, 2);
});

it("keeps unsaved marks through renames and their undoing elsewhere", async () => {
  await addStreet(library, "marks", [0, 1]);
  await user.visit(reviewOf("marks", 2));
  await user.word("Carr").click();
  await user.page.keyboard.press("Escape");
  await user.press("Delete");
  const kept = fieldsOf(2).slice(1);
  assert.deepEqual(await user.filled(), kept);
  rename("marks", "Trade", "Job");
  await user.page.reload();
  await user.settled();
  assert.deepEqual(
    await user.filled(),
    kept.map((field) => field.replace("Trade", "Job")),
  );
  await user.press("x", "Control+z");
  library.run("undo", "marks");
  await user.page.reload();
  await user.settled();
  assert.deepEqual(await user.filled(), kept);
});

it("refuses an answer once two fields have swapped names, and then stores it rightly", async () => {
  rename("marks", "Trade", "Spare");
  rename("marks", "Street", "Trade");
  rename("marks", "Spare", "Street");
  await user.press("Enter");
  await user.sees("this answer was not saved");
  await user.press("Enter");
  assert.deepEqual(library.answers("marks").at(-1), [
    STREET[2],
    "Entry.GivenName=Jane",
    "Entry.Street=smith",
    "Entry.Trade=Old quay",
  ]);
});

it("keeps the fields that wait aside through a reload", async () => {
  await addStreet(library, "aside", [0, 1]);
  await user.visit(reviewOf("aside", 2));
  await user.press("t");
  await user.page.reload();
  await user.sees("3 fields set aside");
  await user.press("t");
  assert.deepEqual(await user.filled(), fieldsOf(2));
});

it("says that replacing the text costs the unsaved marks", async () => {
  await user.press("x");
  await user.click("Library");
  await user.click("Details of aside");
  await user.click("Replace the text…");
  await user.page.getByText("Your marks on 1 unsaved record will be lost").waitFor();
  const file = library.write("longer.txt", ["Tradesmen", ...STREET].join("\n"));
  await user.page.getByRole("dialog").last().getByLabel("Files").setInputFiles(file);
  await user.click("Replace");
  await user.sees(/^aside: /);
  await user.visit("label?book=aside");
  await user.sees(`your unsaved marks on “${STREET[2]}” are gone`);
});

it("saves only the details that were changed", async () => {
  await user.visit("");
  await user.click("Details of twice");
  await library.call("details?book=twice", { series: "town", year: 1851, place: "Birkhollow" });
  await user.page.getByLabel("Title").fill("Tradesmen");
  await user.click("Save");
  await user.page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(
    library.sql("SELECT title, series, year, place FROM books WHERE name = 'twice'"),
    "Tradesmen|town|1851|Birkhollow",
  );
});

it("undoes loaded work in the tab that loaded it", async () => {
  await addStreet(library, "loaded", []);
  await user.visit("export?book=loaded");
  await user.click("Load work…");
  const file = library.write("answers.jsonl", library.run("answers", "twice"));
  await user.page.getByRole("dialog").getByLabel("File").setInputFiles(file);
  await user.click("Load");
  await user.sees("loaded: stored 2 answers");
  await user.click("Label");
  await user.press("u");
  await user.sees("Took back the step that stored 2 answers");
  assert.deepEqual(library.answers("loaded"), []);
});

it("offers GEDCOM only for a form with people", async () => {
  const gedcom = user.page.getByRole("link", { name: /^GEDCOM/ });
  for (const [field, links] of Object.entries({ Surname: 1, Tonnage: 0 })) {
    library.run("form", "set", "loaded", library.write("one.yaml", `Entry: [${field}]`));
    await user.visit("export?book=loaded");
    await user.sees("A table, for a spreadsheet");
    assert.equal(await gedcom.count(), links);
  }
});

it("refuses to confirm a heading that another tab has removed", async () => {
  addCounty(library, "county");
  const other = await user.openTab();
  for (const tab of [user, other]) {
    await tab.visit("outline?book=county");
    await tab.page.getByLabel("Search the headings").fill("fernside");
    await tab.sees("5 headings");
  }
  await other.click("Remove FERNSIDE");
  await other.sees("is no heading");
  await user.click("Confirm FERNSIDE");
  await user.sees("has just been answered elsewhere");
  assert.deepEqual(library.answers("county").at(-1), ["FERNSIDE."]);
});
