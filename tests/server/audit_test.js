// The audit, by command and in the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { after, before, describe, it } from "node:test";
import { COUNTY, addCounty } from "./support/county.js";
import { Library } from "./support/library.js";
import { User } from "./support/user.js";

const library = new Library();
/** @type {User} */
let user;

/** @param {string} book @param {string[]} options */
const audit = (book, ...options) => JSON.parse(library.run("audit", book, "--json", ...options));
/** @param {string} book */
const measured = (book) => JSON.parse(library.run("status", book, "--json")).audit;

/**
 * Gives the verdicts to the next rows, and passes the other text between them. Returns those rows.
 * @param {string} book
 * @param {string[]} verdicts
 */
async function judgeRows(book, verdicts) {
  const judged = [];
  while (judged.length < verdicts.length) {
    const { place, rows } = await library.call(`audit?book=${book}`, {});
    /** @type {string} */
    const verdict = rows.length > 0 ? verdicts[judged.length] : "none";
    await library.call(`audit/verdict?book=${book}`, { place, verdict });
    judged.push(...rows);
  }
  return judged;
}

async function measures() {
  addCounty(library, "county");
  addCounty(library, "twin");
  const { next, audit: none } = audit("county");
  assert.deepEqual([next, none, measured("county")], [audit("twin").next, null, null]);
  assert.throws(() => audit("county", "--place", "p1-1", "--verdict", "right"), /not the place/);
  assert.throws(
    () => audit("county", "--place", next.place, "--verdict", next.row ? "none" : "right"),
    /judge it/,
  );

  await judgeRows("county", [...Array(8).fill("right"), "wrong", "wrong"]);
  const { row_accuracy, low, high, judged } = measured("county");
  assert.deepEqual([row_accuracy, low, high, judged], [0.8, 0.49, 0.943, 10]);
  assert.equal(library.sql("SELECT count(*) FROM runs WHERE book = 'county'"), "1");
  const triples = execFileSync("rapper", ["-q", "-i", "turtle", "-", "http://example.org/"], {
    input: library.run("export", "county"),
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  for (const fact of [/rowAccuracy> "0\.80*"/, /lowerBound> "0\.490*"/, /rowsJudged> "10"/])
    assert.match(triples, fact);
}

function outlivesANewText() {
  const earlier = measured("county");
  const text = library.write("county.txt", `A directory of the county.\n\f${COUNTY}`);
  library.run("ingest", text, "--book", "county");
  assert.deepEqual(audit("county").audit, earlier);
  assert.deepEqual(measured("county"), earlier);
}

function travelsWithSavedWork() {
  const file = library.write("work.json", "");
  library.run("work", "save", "county", "-o", file);
  library.run("ingest", `${library.folder}/county.txt`, "--book", "copy");
  library.run("work", "load", "copy", file);
  assert.deepEqual(audit("copy"), audit("county"));
}

async function isPublishedByTheNextSync() {
  const inbox = `${library.folder}/inbox`;
  const out = `${library.folder}/out`;
  fs.mkdirSync(inbox);
  const past = new Date(Date.now() - 3_600_000);
  fs.utimesSync(library.write("inbox/synced.txt", COUNTY), past, past);
  addCounty(library, "synced");
  const published = () => {
    library.run("sync", inbox, "--out", out);
    return fs.readFileSync(`${out}/synced.ttl`, "utf8");
  };
  assert.doesNotMatch(published(), /rowsJudged/);
  await judgeRows("synced", ["right"]);
  assert.match(published(), /lr:rowsJudged 1\b/);
}

async function neverVouchesForAChangedRow() {
  const rows = await judgeRows("twin", ["right", "wrong"]);
  const shorter = rows.map(({ page, start, end, fields }) => {
    const kept = fields.slice(0, 2).map((/** @type {any} */ field) => ({
      label: field.label,
      start: field.start,
      end: field.end,
    }));
    return JSON.stringify({ page, start, end, fields: kept });
  });
  library.run("label", "twin", library.write("shorter.jsonl", shorter.join("\n")));
  const { next, audit: counts } = audit("twin");
  assert.deepEqual([next.again, next.page, next.start], [true, rows[0].page, rows[0].start]);
  assert.deepEqual([counts.right, counts.to_judge_again, counts.faults_since_changed], [0, 1, 1]);
  assert.doesNotMatch(library.run("export", "twin"), /rowAccuracy/);
  const later = audit("twin", "--place", next.place, "--verdict", "right").audit;
  assert.deepEqual([later.right, later.wrong, later.judged], [1, 1, 2]);

  assert.equal(audit("twin", "--restart").audit, null);
  const [fresh] = await judgeRows("twin", ["right"]);
  assert.ok(rows.every(({ key }) => key !== fresh.key));
}

async function drawsLongAndShortAlike() {
  const long = "of the old mill by the ford below the castle, ".repeat(6);
  const lines = Array.from({ length: 200 }, (_, at) => [
    `Name${at}`,
    at % 2 ? `${long}Leeds` : "York",
  ]);
  const tagged = lines.map(
    ([name, place]) => `<P><P.Name>${name}</P.Name>, <P.Place>${place}</P.Place></P>`,
  );
  const text = lines.map((line) => line.join(", ")).join("\n");
  library.run("ingest", library.write("uneven.txt", text));
  library.run("label", "uneven", library.write("uneven.xml", tagged.join("\n")));
  const rows = await judgeRows("uneven", Array(40).fill("right"));
  assert.equal(new Set(rows.map(({ key }) => key)).size, 40);
  // By position, 2 in 40 would be short.
  const short = rows.filter((row) => row.text.endsWith("York")).length;
  assert.ok(short >= 13 && short <= 27, `${short} were short`);
}

async function passesOverProse() {
  const prose = "the tithes of the parish were commuted in the same year for a rent charge, and\n";
  const parishes = (/** @type {(name: string) => string} */ entry) =>
    Array.from({ length: 30 }, (_, at) => `${prose.repeat(12)}\n${entry(`Name${at}`)}\n\n`).join(
      "",
    );
  library.run(
    "ingest",
    library.write(
      "history.txt",
      parishes((name) => `${name}, York`),
    ),
  );
  const tagged = parishes((name) => `<P><P.Name>${name}</P.Name>, <P.Place>York</P.Place></P>`);
  library.run("label", "history", library.write("history.xml", tagged));
  for (let drawn = 0; drawn < 8; drawn++) {
    const { place, rows } = await library.call("audit?book=history", {});
    assert.equal(rows.length, 1);
    await library.call("audit/verdict?book=history", { place, verdict: "right" });
  }
}

async function judgesOnThePage() {
  addCounty(library, "shown");
  await user.visit("audit?book=shown");
  await user.settled();
  const asksOfARow = () => user.page.getByText("Is this row right?").isVisible();
  while (!(await asksOfARow())) await user.press("y");
  await user.sees(/from “[A-Z]+” on page \d/);
  await user.press("y");
  await user.sees("100.0% of rows are right: 1 of 1");
  await user.checkAccessibility();
  let right = 1;
  for (; await asksOfARow(); right++) await user.press("y");
  const line = await user.record();
  await user.checkAccessibility();
  await user.click("An entry is missed");
  await user.sees(`${right} of ${right + 1}, with 1 missed`);
  assert.equal(measured("shown").missed, 1);
  await user.press("u");
  await user.sees(`${right} of ${right}.`);
  assert.equal(await user.record(), line);
}

describe("an audit", () => {
  before(async () => {
    await library.serve();
    user = await User.arrive(library);
  });
  after(() => user.leave().finally(() => library.close()));
  it("repeats its draw, and gives Wilson's interval in status and the RDF", measures);
  it("keeps its verdicts when the text is replaced", outlivesANewText);
  it("is saved and loaded with the rest of the work", travelsWithSavedWork);
  it("is published by the next sync", isPublishedByTheNextSync);
  it("asks again of a row that changed, and keeps a fault a fault", neverVouchesForAChangedRow);
  it("draws long and short entries alike", drawsLongAndShortAlike);
  it("passes over the prose between the lists", passesOverProse);
  it("takes verdicts on the page, and undoes one", judgesOnThePage);
});
