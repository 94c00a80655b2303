// Changing a form on the page: every change is a step, and none stands in the way of the next.
import assert from "node:assert/strict";
import { it } from "node:test";
import { library, user } from "./support/session.js";
import { STREET, addStreet } from "./support/street.js";

/** @param {string} book */
const formOf = async (book) => (await library.call(`form?book=${book}`)).form;

/** @param {string} name */
async function addField(name) {
  await user.page.getByLabel("New field").fill(name);
  await user.click("Add");
  await user.sees("✓ Saved");
}

it("removes a field with the heading that fills it, and takes back an edit that is refused", async () => {
  await addStreet(library, "made", []);
  await user.visit("form?book=made");
  await user.page.locator('[data-key="Entry.Trade"]').click();
  await user.click("Remove");
  await user.sees("The heading “Trade” stands for nothing else");
  await user.click("Remove");
  await user.sees("✓ Saved");
  await user.page.getByLabel("Classes").fill("nowhere:Thing");
  await user.page.keyboard.press("Enter");
  await user.sees(/Not changed.*give the whole IRI/);
  await addField("Groom's age");
  await addField("groom");
  await user.page.getByLabel("Where to add it").selectOption("Entry.Groom");
  await addField("father");
  const { records } = await formOf("made");
  assert.deepEqual(
    records.map((/** @type {any} */ type) => [type.name, type.class]),
    [["Entry", undefined]],
  );
  assert.equal(records[0].fields[3].name, "GroomsAge");
  assert.deepEqual(records[0].fields[4], {
    name: "Groom",
    whole: true,
    fields: [{ name: "Father" }],
  });
});

it("undoes the taking of another form, and every step before it", async () => {
  const made = await formOf("made");
  await user.click("Use another form…");
  await user.click(/^City directory/);
  await user.sees("Undo brings the last one back");
  await user.click("Undo");
  await user.sees("Took back the step that took the form 'city-directory'");
  assert.deepEqual(await formOf("made"), made);
  await user.click("History");
  await user.page.getByRole("dialog").waitFor();
  for (const step of [
    "added Entry.Groom.Father",
    "added Entry.Groom to",
    "added Entry.GroomsAge",
    "removed Entry.Trade, Heading",
  ]) {
    await user.click("Undo");
    await user.page.locator(".steps .faint", { hasText: step }).waitFor();
  }
  await user.click("Close");
  await user.page.locator('[data-key="Heading.Trade"]').click();
  await user.checkAccessibility();
});

it("gives a new heading a field to stand for", async () => {
  await addField("town");
  const [entry, heading] = (await formOf("made")).records;
  assert.deepEqual([entry.fields.at(-1).name, heading.fields[1].fills], ["Town", ["Entry.Town"]]);
});

it("takes a removed record type off its section, and gives a section only the fields of its type", async () => {
  await addStreet(library, "typed", [0, 1]);
  await user.visit("form?book=typed");
  await user.page.getByLabel("Where to add it").selectOption("");
  await addField("firm");
  await addField("street");
  const labels = async () =>
    (await library.call("extract?book=typed", {})).result.labels.sort().join();
  await library.call("sections/split?book=typed", {
    page: 1,
    start: STREET.slice(0, 4).join("\n").length + 1,
    title: "Firms",
  });
  const [, { page, start }] = await library.call("sections?book=typed");
  await library.call("sections/change?book=typed", { page, start, record_type: "Firm" });
  assert.match(await labels(), /Entry.Trade,Firm.Street$/);
  await user.click("Firm");
  await user.click("Remove");
  await user.click("Remove");
  await user.page.locator('[data-key="Firm"]').waitFor({ state: "detached" });
  await user.sees("✓ Saved");
  assert.equal((await library.call("sections?book=typed"))[1].record_type, "");
  assert.doesNotMatch(await labels(), /Firm/);
});

it("keeps a saved form inferred", async () => {
  await user.click("Use another form…");
  const yaml = "inferred: true\nrecords:\n  Entry: [Surname, GivenName, Trade, Street]\n";
  await user.page.locator("input[type=file]").setInputFiles(library.write("saved.yaml", yaml));
  await user.sees("This form has grown from your answers");
  assert.equal((await formOf("typed")).inferred, true);
});

it("lets an unlabelled volume join a series with another form", async () => {
  await addStreet(library, "first", [0]);
  await library.call("details?book=first", { series: "town", method: "refined" });
  await user.visit("");
  await user.click("Details of made");
  await user.page.getByLabel("Series").fill("town");
  await user.click("Save");
  assert.match(await user.download("download it"), /Town/);
  await user.click("Join the series");
  await user.page.getByRole("dialog").first().waitFor({ state: "detached" });
  assert.deepEqual(await formOf("made"), await formOf("first"));
});

it("downloads a whole series", async () => {
  await user.visit("export?book=first");
  await user.page.getByRole("combobox", { name: "Volumes" }).selectOption("town");
  const table = await user.download(/^CSV/);
  assert.equal(table, `\uFEFF${library.run("export", "--series", "town", "--format", "csv")}`);
  assert.match(table, /made/);
});
