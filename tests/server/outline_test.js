// The outline, by command and in the browser.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { COUNTY, IN_A_TOWN, IN_THE_COUNTY, UNDER_A_TRADE, addCounty } from "./support/county.js";
import { Library, jsonLines } from "./support/library.js";
import { User } from "./support/user.js";

const library = new Library();
/** @type {User} */
let user;

/** @param {string} book @returns {any[]} */
const townsOf = (book) =>
  JSON.parse(library.run("outline", book, "--json")).sections.flatMap(
    (/** @type {any} */ { headings }) => headings,
  );

/** @param {string} book @param {string[]} options */
const rowsOf = (book, ...options) =>
  jsonLines(library.run("export", book, "--format", "jsonl", ...options)).filter(
    (row) => !row.heading,
  );

/** How many exported rows carry the value. @param {string} book @param {string} value */
const carrying = (book, value) =>
  rowsOf(book).filter((row) =>
    row.inherited?.some((/** @type {any} */ field) => field.value === value),
  ).length;

function printsTheTree() {
  addCounty(library, "tree");
  const towns = townsOf("tree");
  assert.deepEqual(
    towns.map(({ kind, page, records }) => [kind, page, records]),
    [1, 2, 3, 4, 5, 6].map((page) => ["Heading.Town", page, IN_A_TOWN]),
  );
  assert.deepEqual(
    towns[4].headings.map((/** @type {any} */ { value, records }) => [value, records]),
    ["Bakers", "Coopers", "Drapers", "Smiths"].map((trade) => [trade, UNDER_A_TRADE]),
  );
  assert.equal(carrying("tree", towns[4].value), towns[4].records);
  assert.match(
    library.run("outline", "tree"),
    /^1 +6 +100% +Trade +p1-12 +answered +\. \. Bakers$/m,
  );
}

function flagsASectionThatLostItsTown() {
  addCounty(library, "lost");
  library.run("sections", "split", "lost", "6");
  assert.doesNotMatch(library.run("outline", "lost"), /no heading/);
  library.run("outline", "lost", "--remove", townsOf("lost")[5].key);
  assert.match(
    library.run("outline", "lost"),
    new RegExp(`^6 +${IN_A_TOWN} .*Town .*no heading`, "m"),
  );
}

function correctsByCommand() {
  addCounty(library, "typed");
  const { key, value } = townsOf("typed")[1];
  library.run("outline", "typed", "--remove", key);
  assert.equal(carrying("typed", value), 0);
  library.run("outline", "typed", "--add", value.toLowerCase(), "--page", "2", "--as", "town");
  assert.equal(carrying("typed", value), IN_A_TOWN);
  library.run("outline", "typed", "--retype", key, "--as", "Trade");
  assert.deepEqual(library.answers("typed").at(-1), [`${value}.`, `Heading.Trade=${value}`]);
  library.run("undo", "typed");
  assert.equal(carrying("typed", value), IN_A_TOWN);

  const refusal = (/** @type {RegExp} */ message, /** @type {string[]} */ ...options) =>
    assert.throws(() => library.run("outline", "typed", ...options), message);
  refusal(/no heading has the key/, "--remove", "p1-1");
  refusal(/use Heading.Town or Heading.Trade/, "--retype", key, "--as", "Surname");
  refusal(/page 2 does not have/, "--add", "Bake", "--page", "2", "--as", "Trade");
  refusal(/at the offsets \d+, \d+/, "--add", "Mill lane", "--page", "2", "--as", "Town");
}

function keepsRowsWhole() {
  addCounty(library, "whole");
  const all = new Map(rowsOf("whole").map((row) => [row.key, row]));
  assert.equal(all.size, IN_THE_COUNTY);
  const confidences = [...all.values()].map((row) => row.confidence).sort();
  const kept = rowsOf("whole", "--min-confidence", String(confidences[all.size / 2]));
  assert.ok(kept.length > 0 && kept.length < all.size);
  for (const row of kept) assert.deepEqual(row, all.get(row.key));
}

async function correctsHeadings() {
  addCounty(library, "county");
  await user.visit("outline?book=county");
  await user.sees("30 headings");
  await user.checkAccessibility();
  await user.page.getByLabel("Search the headings").fill("birkh");
  await user.sees("5 headings");
  await user.click("Remove BIRKHOLLOW");
  await user.sees(/“BIRKHOLLOW” is no heading\. .*\d+ rows (lost|changed) a value/);
  assert.equal(carrying("county", "BIRKHOLLOW"), 0);
  await user.page.locator(".headings tbody tr", { hasText: /^2BIRKHOLLOW.*No longer/ }).waitFor();

  await user.click("Add a heading…");
  await user.page.getByLabel("Page", { exact: true }).fill("2");
  await user.page.getByLabel("Its line").selectOption({ label: "BIRKHOLLOW." });
  await user.checkAccessibility();
  await user.click("Add it");
  await user.sees(/Added “BIRKHOLLOW\.”\. \d+ rows (gained|changed) a value/);
  assert.equal(carrying("county", "BIRKHOLLOW"), IN_A_TOWN);

  await user.page.getByLabel("Kind of BIRKHOLLOW").selectOption("Heading.Trade");
  await user.sees(/is a heading of trade\. \d+ rows/);
  await user.click("Undo");
  await user.sees(/Took back .*\. \d+ rows/);
  await user.click(`${IN_A_TOWN} rows under BIRKHOLLOW`);
  await user.sees(`${IN_A_TOWN} records`);
}

async function showsSources() {
  await user.visit("review?book=county&page=2&start=25&end=26");
  await user.settled();
  await user.checkAccessibility();
  await user.click("“BIRKHOLLOW” on page 2, 100% sure");
  await user.page.locator(".slot.filled", { hasText: "BIRKHOLLOW" }).waitFor();
}

async function showsCarriedValuesAtAQuestion() {
  await user.visit("label?book=typed&pages=5-5");
  await user.settled();
  while ((await user.filled()).length !== 3) await user.press("s");
  await user.sees(/from “ELDERWICK” on page 5/);
}

async function tellsWhatIsUnanswered() {
  const unanswered = async (/** @type {string} */ book) =>
    (await library.call(`estimate?book=${book}`, {})).unanswered;
  assert.deepEqual(await unanswered("county"), { lists: [], heading_kinds: [] });
  library.run("sections", "split", "county", "5", "--title", "The hills");
  assert.deepEqual((await unanswered("county")).lists, [
    { title: "The hills", page: 5, last_page: 6 },
  ]);
  await user.visit("label?book=county");
  await user.sees("More labelling still pays. No answer yet in The hills.");
  await user.checkAccessibility();

  const form = library.write(
    "headed.yaml",
    "Entry: [Surname, GivenName, Street, Trade]\nHeading: {heading: true, Trade: {}}",
  );
  library.run("ingest", library.write("bare.txt", COUNTY), "--book", "bare", "--form", form);
  const entries = jsonLines(library.run("answers", "county")).filter(
    ({ fields }) => fields.length > 1,
  );
  library.run(
    "label",
    "bare",
    library.write("bare.jsonl", entries.map((each) => JSON.stringify(each)).join("\n")),
  );
  assert.deepEqual((await unanswered("bare")).heading_kinds, ["Heading.Trade"]);
}

async function asksWithoutTheEstimate() {
  await user.page.route("**/api/estimate?*", () => {});
  await user.visit("label?book=tree");
  const answers = library.answers("tree").length;
  await user.press("n", "n");
  await user.sees(`${answers + 2} answers saved`);
  await user.page.unroute("**/api/estimate?*");
}

async function correctsSections() {
  library.addExample("parish", { answered: true });
  await user.visit("outline?book=parish");
  await user.click("Start a new section…");
  await user.page.getByLabel("Page", { exact: true }).fill("2");
  await user.page
    .getByLabel("Its first line")
    .selectOption({ label: "Aldercross, Hugh, in Greenside, and Mary Elderwick" });
  await user.page.getByLabel("Title", { exact: true }).fill("Families");
  await user.click("Start it here");
  await user.page.getByLabel("Record type of Families").selectOption("Child");
  await user.sees("Saved.");
  await user.page.getByLabel("Exclude Families").check();
  await user.page.locator("tr.excluded").waitFor();
  await user.checkAccessibility();
  assert.equal(
    library.sql("SELECT page, excluded, record_type FROM sections WHERE title = 'Families'"),
    "2|t|Child",
  );
  await user.page.locator("tr.excluded").getByText("Join to previous").click();
  await user.sees(/include or exclude both/);
  await user.page.getByLabel("Exclude Families").uncheck();
  await user.page.locator("tr.excluded").waitFor({ state: "detached" });
  await user.click("Undo");
  await user.page.locator("tr.excluded").waitFor();
  await user.sees(/Took back the step that .* rows went/);
  await user.click("Redo");
  await user.page.locator("tr.excluded").waitFor({ state: "detached" });
  await user.page.getByText("Join to previous").last().click();
  await user.page.getByLabel("Exclude Families").waitFor({ state: "detached" });
  assert.equal(library.sql("SELECT count(*) FROM sections WHERE title = 'Families'"), "0");
}

describe("the outline", () => {
  before(async () => {
    await library.serve();
    user = await User.arrive(library);
  });
  after(() => user.leave().finally(() => library.close()));
  it("nests the headings, and counts the rows that an export gives them", printsTheTree);
  it("adds, removes and retypes a heading by command", correctsByCommand);
  it("flags a section whose only town is missed", flagsASectionThatLostItsTown);
  it("keeps a sure row whole, with what it carries", keepsRowsWhole);
  it("corrects headings on the page, and tells what changed", correctsHeadings);
  it("leads from a carried value to its source", showsSources);
  it("shows what the record of a question carries", showsCarriedValuesAtAQuestion);
  it("names the lists and kinds of heading that have no answer", tellsWhatIsUnanswered);
  it("takes answers while the estimate is on its way", asksWithoutTheEstimate);
  it("splits, types, excludes and joins sections, and undoes that", correctsSections);
});
