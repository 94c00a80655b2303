// The harder parts of labelling, in the browser.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { Library } from "./support/library.js";
import { INVENTED_DIRECTORY, PDF, pdfOf } from "./support/pdf.js";
import { User } from "./support/user.js";

const FORM = `
Person:
  Name: {}
  Place: {}
  Spouse: {many: true, Name: {}}
Child: [Name, Age]
`;
const AWKWARD = [
  "𝔄𝔟𝔢𝔩 Müller, of Åre",
  "<b>Bold</b> & <img src=x onerror=alert(1)>",
  "𠮷田 Zoë, m. Hugh; m. Piers",
  "Tom, 7, ofLeeds",
  "Edda, of Nether\f12 Running head",
  "Craig, a widow",
  "Last line",
].join("\n");

const library = new Library();
/** @type {User} */
let user;

/** Opens a new copy of the awkward book where a missed record is marked. @param {string} book */
async function openAwkward(book) {
  library.run(
    "ingest",
    library.write("awkward.txt", AWKWARD),
    "--book",
    book,
    "--form",
    library.write("form.yaml", FORM),
  );
  await user.visit(`review?book=${book}&page=1`);
  await user.settled();
}

async function keepsOffsets() {
  await openAwkward("astral");
  assert.equal(await user.page.locator(".line").nth(1).textContent(), AWKWARD.split("\n")[1]);
  await user.drag(user.word("𠮷田"), user.word("Zoë"));
  await user.pick("name");
  await user.word("Hugh").click();
  await user.pick("spouse");
  await user.click("Another spouse");
  await user.word("Piers").click();
  await user.press("Enter");
  assert.deepEqual(library.answers("astral"), [
    [
      "𠮷田 Zoë, m. Hugh; m. Piers",
      "Person.Name=𠮷田 Zoë",
      "Person.Spouse.Name=Hugh",
      "Person.Spouse[2].Name=Piers",
    ],
  ]);
  assert.deepEqual(await user.filled(), [
    "Person.Name=𠮷田 Zoë",
    "Person.Spouse.Name=Hugh",
    "Person.Spouse[2].Name=Piers",
  ]);
  await user.click("Withdraw");
  await user.sees("The answer was withdrawn.");
  assert.deepEqual(library.answers("astral"), []);
  await user.press("u");
  assert.equal(library.answers("astral").length, 1);
}

async function crossesAPage() {
  await openAwkward("broken");
  await user.click("Name: empty");
  await user.word("Edda").click();
  await user.word("Nether").click();
  await user.page.keyboard.press("Escape");
  await user.word("Craig").click();
  await user.pick("place");
  await user.press("Shift+ArrowDown", "Shift+ArrowDown", "Shift+ArrowUp", "Enter");
  assert.deepEqual(library.answers("broken"), [
    [
      "Edda, of Nether\f12 Running head\nCraig, a widow",
      "Person.Name=Edda",
      "Person.Place=Nether",
      "Person.Place=Craig",
    ],
  ]);
  assert.match(library.run("export", "broken", "--format", "csv"), /Edda,Nether Craig/);
}

async function movesEndsAndTypes() {
  await openAwkward("ends");
  await user.press("ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown");
  await user.fill("name");
  await user.press("t");
  await user.fill("age");
  await user.press("}", "}");
  await user.fill("home town");
  await user.click("Add the field");
  await user.page.locator(".slot.filled", { hasText: "Leeds" }).waitFor();
  await user.press("Alt+ArrowUp");
  assert.match(await user.record(), /^𠮷田/);
  await user.press("Control+z");
  assert.equal(await user.record(), "Tom, 7, ofLeeds");

  const end = await user.page
    .locator("[data-end=to]")
    .evaluate((handle) => handle.getBoundingClientRect().toJSON());
  await user.page.mouse.move(end.x + 5, end.y + 8);
  await user.page.mouse.down();
  await user.word("Edda").hover();
  await user.page.mouse.up();
  await user.press("Enter");
  assert.deepEqual(library.answers("ends"), [
    ["Tom, 7, ofLeeds\nEdda", "Child.Name=Tom", "Child.Age=7", "Child.HomeTown=Leeds"],
  ]);
}

async function drawsOnTheScan() {
  await user.visit("");
  await user.page.locator("input[multiple]").setInputFiles({
    name: "town.pdf",
    mimeType: "application/pdf",
    buffer: pdfOf(INVENTED_DIRECTORY),
  });
  await user.click("Add");
  await user.click(/^City directory/);
  await user.sees("Start labelling");
  await user.visit("review?book=town&page=1");
  const scan = user.page.getByRole("img", { name: "Scan of page 1" });
  await scan.waitFor();
  const image = await scan.evaluate((element) => element.getBoundingClientRect().toJSON());
  const scale = image.width / PDF.width;
  const left = image.x + scale * (PDF.margin + PDF.letterWidth * "Caldwell ".length);
  const middle = image.y + scale * (PDF.firstBaseline + PDF.leading - 3);
  await user.page.mouse.click(left + 5, middle);
  await user.pick("given");
  assert.deepEqual(await user.filled(), ["Entry.Name.GivenName=Hugh"]);
  const box = await user.page.locator("rect.field").boundingBox();
  assert.ok(box && Math.abs(box.x - left) < 3 && box.y < middle && middle < box.y + box.height);
  assert.ok(Math.abs(box.width - scale * PDF.letterWidth * "Hugh".length) < 3 * scale);
}

async function selectsSeveralWordsOnTheScan() {
  const { mouse, keyboard } = user.page;
  /** The middle of a letter of the scan's second line. @param {string} passed What the line has before it. */
  const point = async (passed) => {
    const image = await user.page
      .locator(".sheet img")
      .evaluate((element) => element.getBoundingClientRect().toJSON());
    const scale = image.width / PDF.width;
    return /** @type {const} */ ([
      image.x + scale * (PDF.margin + PDF.letterWidth * (passed.length + 0.5)),
      image.y + scale * (PDF.firstBaseline + PDF.leading - 3),
    ]);
  };
  await mouse.move(...(await point("Caldwell Hugh, smith, 17 ")));
  await mouse.down();
  await mouse.move(...(await point("Caldwell Hugh, smith, 17 High ")));
  await mouse.up();
  await user.pick("address street");
  await mouse.click(...(await point("Caldwell Hugh, ")));
  await keyboard.down("Shift");
  await mouse.click(...(await point("Caldwell Hugh, smith, ")));
  await keyboard.up("Shift");
  await user.pick("occupation");
  await user.click("Zoom in");
  await user.press("Enter");
  assert.deepEqual(library.answers("town")[0].slice(2), [
    "Entry.Occupation=smith, 17",
    "Entry.Address.Street=High road",
  ]);
}

async function showsTheFieldsOfALongForm() {
  const fields = Array.from({ length: 70 }, (_, at) => `Note${at}`).join(", ");
  const form = library.write(
    "long.yaml",
    `P: {Mother: [GivenName], Notes: [${fields}], GivenName: {}, Last: {}}`,
  );
  library.run("ingest", library.write("long.txt", "Ann Eve Z\nBob Ada Y\n"), "--form", form);
  await library.label(
    "long",
    "<P><P.GivenName>Ann</P.GivenName> <P.Mother.GivenName>Eve</P.Mother.GivenName> <P.Last>Z</P.Last></P>",
  );
  await user.visit("review?book=long&page=1&start=0&end=3");
  await user.settled();
  const captions = await user.page
    .locator(".caption")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.caption));
  assert.deepEqual(captions, ["Given", "M. given", "Last"]);
  const hue = () => user.page.locator('[data-label="P.Last"]').getAttribute("class");
  const first = await hue();
  await user.word("Ann").click();
  const choices = await user.page.getByRole("listbox").getByRole("option").allTextContents();
  assert.deepEqual(choices.slice(0, 3), ["Given name", "LastZ", "Mother › Given nameEve"]);
  assert.ok(choices.includes("Notes › Note69"));

  const notes = Array.from({ length: 6 }, (_, at) => ({
    label: `P.Notes.Note${at}`,
    start: [10, 11, 12, 14, 15, 16][at],
  }));
  await library.label(
    "long",
    JSON.stringify({
      page: 1,
      start: 10,
      end: 19,
      fields: notes.map((note) => ({ ...note, end: note.start + 1 })),
    }),
  );
  await user.page.setViewportSize({ width: 1366, height: 650 });
  await user.page.reload();
  await user.settled();
  assert.equal(await hue(), first);
  const [pane, last] = await Promise.all(
    [".form-pane", '[data-label="P.Last"]'].map((selector) =>
      user.page.locator(selector).boundingBox(),
    ),
  );
  assert.ok(pane && last && last.y + last.height <= pane.y + pane.height);
  await user.page.setViewportSize({ width: 1400, height: 850 });
}

async function namesAPageLimit() {
  await user.visit("label?book=astral&pages=2-2");
  while ((await user.page.locator(".editor, .empty").getAttribute("class")) !== "empty") {
    await user.page.keyboard.press("s");
    await user.page.locator(".editor:not([aria-busy=true], .fresh), .empty").waitFor();
  }
  await user.sees("No question is left on pages 2-2");
}

async function restructuresAForm() {
  library.addExample("nested", { answered: true });
  await user.visit("form?book=nested");
  await user.click("Residence");
  assert.ok(await user.page.getByRole("button", { name: "Remove" }).isDisabled());
  await user.page.getByLabel("Inside").selectOption("Person.Spouse");
  await user.click("Person");
  await user.page.getByLabel("Name", { exact: true }).fill("Husband");
  await user.click(/^Child/);
  await user.page
    .getByLabel("In a sub-list")
    .locator(":checked", { hasText: "Under Husband" })
    .waitFor({ state: "attached" });
  await user.page.getByLabel("Classes").fill("unknown prefix");
  await user.page.keyboard.press("Enter");
  await user.sees("Not changed.");
  assert.ok(library.answers("nested")[0].includes("Husband.Spouse.Residence=Greenside"));
  assert.match(library.run("form", "show", "nested"), /is_a: Husband\s+sub_list:\s+under: Husband/);
}

async function followsAnotherTab() {
  library.addExample("shared", { answered: true });
  const given = library.answers("shared").length;
  await user.visit("label?book=shared");
  await user.settled();
  for (const type of ["Person", "Child"])
    library.run("form", "rename", "shared", type, `Old${type}`);
  await user.press("Enter");
  await user.sees("The form has been changed elsewhere");
  await user.press("Enter");
  assert.match(library.answers("shared")[given][1], /^Old/);
}

async function saysWhenLabellingStopsPaying() {
  /** @param {string} accuracy Of the answer `at`, in JavaScript. */
  const hasLevelledOff = (accuracy) =>
    user.page.evaluate(`import("./views/learning-curve.js").then((curve) =>
    curve.hasLevelledOff(Array.from({ length: 30 }, (_, at) => ({ labels: 5 * at + 5, accuracy: ${accuracy} }))))`);
  assert.equal(await hasLevelledOff("0.6 + at / 200"), false);
  assert.equal(await hasLevelledOff("Math.min(0.6 + at / 20, 0.95) + (at % 2) / 100"), true);
}

describe("the editor", () => {
  before(async () => {
    await library.serve();
    user = await User.arrive(library);
  });
  after(() => user.leave().finally(() => library.close()));

  it("shows markup as text, and keeps offsets after characters above U+FFFF", keepsOffsets);
  it("labels a record and a field over a page break", crossesAPage);
  it("moves a record's ends, changes its type, splits a word and adds a field", movesEndsAndTypes);
  it("selects words on an uploaded scan, and draws the fields on it", drawsOnTheScan);
  it(
    "drags and Shift-clicks on the scan, and takes Enter after a zoom",
    selectsSeveralWordsOnTheScan,
  );
  it(
    "shows a long form's fields in use first, with captions and colours that tell them apart",
    showsTheFieldsOfALongForm,
  );
  it("says that a page limit is why no question is left", namesAPageLimit);
  it("nests and renames fields that answers use", restructuresAForm);
  it("takes up a form that was changed elsewhere", followsAnotherTab);
  it("tells a rising curve from a level one", saysWhenLabellingStopsPaying);
});
