// A series' people and standard values on the page. The town is invented.
import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { Library, sourcePath } from "./support/library.js";
import { PDF, pdfOf } from "./support/pdf.js";
import { User } from "./support/user.js";

const SCANNED = [
  "Ashby, Ann, draper, 4 Mill lane",
  "Caldwell, Hugh, smith, 17 High road",
  "Dunford, Jane, baker, 9 Castle street",
];

const library = new Library();
/** @type {User} */
let user;

const ready = () => user.page.locator(".queue:not([aria-busy=true], .fresh)").waitFor();
const standardOf = (/** @type {string} */ spelling) =>
  library.sql(`SELECT standard FROM standard_values WHERE spelling = '${spelling}'`);

before(async () => {
  const volumes = [1851, 1861].map((year) => sourcePath(`examples/town/harbourgate-${year}.txt`));
  library.run("ingest", ...volumes, "--series", "town", "--form", "city-directory");
  const scanned = library.write("scanned.pdf", pdfOf(SCANNED));
  library.run("ingest", scanned, "--series", "town", "--year", "1871");
  library.run("label", "harbourgate-1861", sourcePath("examples/town/answers-1861.xml"));
  await library.serve();
  user = await User.arrive(library);
});

after(async () => {
  await user.leave().finally(() => library.close());
});

it("links a series, and splits and joins a person's timeline", async () => {
  await user.visit("");
  await user.click("People of town");
  await user.click("Link");
  await user.page.getByRole("searchbox").fill("Daniel Ogilvy");
  await user.click(/shipwright/);
  await user.sees("1851–1861 · 2 mentions");
  await user.checkAccessibility();
  await user.page.getByLabel("1861: someone else").check();
  await user.click("Those ticked are someone else");
  await user.sees("1851 · 1 mention");

  await user.click("Join with another person…");
  await user.page.getByRole("searchbox").fill("Daniel Ogilvy");
  await user.page.getByRole("radio").check();
  await user.click("Join them");
  await user.sees("1851–1861 · 2 mentions");
  await user.click("Undo");
  await user.sees("1851 · 1 mention");
  await user.click("History");
  await user.sees("took 1 mention away from");
});

it("shows an entry's own line of the scan", async () => {
  const person = library.sql("SELECT person FROM mentions WHERE name LIKE 'Caldwell%'");
  await user.visit(`person?series=town&person=${person}`);
  const image = user.page.locator(".clipping img");
  await image.waitFor();
  await user.page.waitForFunction(() => [...document.images].every((each) => each.complete));
  const [frame, whole] = [await image.locator("..").boundingBox(), await image.boundingBox()];
  assert.ok(frame && whole);
  const middle = ((frame.y + frame.height / 2 - whole.y) / whole.height) * PDF.height;
  const baseline = PDF.firstBaseline + PDF.leading;
  assert.ok(middle < baseline && middle > baseline - 8, `it is centred on ${middle}`);
});

it("takes one verdict on a doubtful link for a double click, and takes it back", async () => {
  library.sql(`DELETE FROM doubtful_links; INSERT INTO doubtful_links
    SELECT 'town', a.book, a.key, a.object, b.book, b.key, b.object, 0.4, 1 FROM mentions a, mentions b
    WHERE (a.name, b.name) IN (('Kestlaw, Helen', 'Kestlaw, Matthew'), ('Fernshaw, Peter', 'Varnock, Philip'))
      AND (a.year, b.year) = (1851, 1861)`);
  const decided = () => library.sql("SELECT count(*) FROM doubtful_links WHERE decided");
  assert.equal(library.sql("SELECT count(*) FROM doubtful_links"), "2");
  await user.visit("people?series=town");
  await user.sees("Are A and B one person?");
  await user.checkAccessibility();
  await user.page.getByRole("button", { name: "One person" }).dblclick();
  await user.sees("Varnock");
  await ready();
  assert.equal(decided(), "1");
  await user.page.keyboard.press("s");
  await user.sees("but for the 1 you skipped");
  await ready();
  await user.page.keyboard.press("u");
  await user.sees("Took back the step");
  assert.equal(decided(), "0");
});

it("merges, splits and renames values, and exchanges them as files", async () => {
  await user.visit("values?series=town");
  await user.click("Rename or merge…: Kiln street");
  await user.page.getByLabel("Standard form").fill("<b>Pottery</b> Row");
  await user.click("Save");
  await user.sees("<b>Pottery</b> Row");
  await user.checkAccessibility();
  assert.equal(standardOf("Kiln st."), "<b>Pottery</b> Row");

  await user.page.getByLabel(/^Tollgate rd\./).check();
  await user.click("Move those ticked…: Tollgate road");
  await user.click("Save");
  await user.page.getByRole("heading", { name: /^Tollgate rd\./ }).waitFor();

  const table = await user.download("Download as CSV");
  const edited = table.replace("Tollgate rd.,Tollgate rd.", "Tollgate rd.,Tollgate road");
  await user.click("Load a CSV…");
  await user.page.getByLabel("File").setInputFiles(library.write("streets.csv", edited));
  await user.click("Load");
  await user.sees("Changed 1 spelling.");

  await user.click("Use an authority list…");
  const names = library.write("names.csv", "name,iri\nProvost Square,https://example.org/square\n");
  await user.page.getByLabel("File").setInputFiles(names);
  await user.click("Load");
  await user.sees("https://example.org/square");
  await user.click("Drop the list of 1 name");
  await user.sees("Use an authority list…");
  assert.equal(standardOf("Provost sq."), "Provost square");
});
