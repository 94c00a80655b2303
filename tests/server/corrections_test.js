// A correction never costs other work, and the page never acts on what its user has not seen.
import assert from "node:assert/strict";
import { it } from "node:test";
import { library, user } from "./support/session.js";
import { STREET, STREET_FORM, addStreet, fieldsOf, reviewOf } from "./support/street.js";

/** Gives the selected field a reading, and returns what was offered. @param {string} reading */
async function read(reading) {
  await user.page.keyboard.press("r");
  const input = user.page.getByLabel("What the page really says");
  const offered = await input.inputValue();
  await input.fill(reading);
  await user.click("Use this reading");
  return offered;
}

/** Selects the field that has a word, and leaves the chooser. @param {string} word */
async function selectField(word) {
  await user.word(word).click();
  await user.page.keyboard.press("Escape");
}

it("answers one question for a double click, however quick the server is", async () => {
  await addStreet(library, "twice", [0, 1]);
  await user.visit("label?book=twice");
  await user.sees("rough estimate");
  await user.page.evaluate(async () => {
    const editor = /** @type {Element} */ (document.querySelector(".editor"));
    const accept = () => /** @type {HTMLElement} */ (editor.querySelector(".primary")).click();
    accept();
    await new Promise((resolve) =>
      new MutationObserver(resolve).observe(editor, { attributeFilter: ["aria-busy"] }),
    );
    accept();
  });
  await user.settled();
  await user.page
    .getByRole("button", { name: "Not a record" })
    .dispatchEvent("click", { detail: 2 });
  await user.settled();
  assert.equal(library.answers("twice").length, 3);
});

it("undoes a skip, and then only this tab's own answers, as they were shown", async () => {
  const [skipped, suggested] = [await user.record(), await user.filled()];
  await user.press("s", "u");
  assert.equal(await user.record(), skipped);
  await user.press("n", "u");
  assert.deepEqual(await user.filled(), suggested);
  assert.equal(library.answers("twice").length, 3);

  await library.label("twice", `<not-a-record>${skipped}</not-a-record>`);
  await user.press("u");
  await user.sees("changed elsewhere; see its history");
  assert.equal(library.answers("twice").length, 4);
  await user.click("History");
  await user.sees(`stored 1 answer at '${skipped}' on page 1`);
});

it("adds no field for a mistyped name, and keeps an answer that lacks a new field", async () => {
  await addStreet(library, "gained", []);
  await library.label(
    "gained",
    "<Entry><Entry.Surname>Abel</Entry.Surname> Ann, baker, Mill lane.</Entry>",
  );
  const answers = library.answers("gained");
  await user.visit("label?book=gained");
  await user.press("ArrowRight");
  await user.fill("surnme");
  await user.sees("Add the field “Surnme” to the form?");
  await user.page.keyboard.press("Enter");
  await user.page.getByRole("dialog").waitFor({ state: "detached" });
  assert.doesNotMatch(library.run("form", "show", "gained"), /Surnme/);

  const form = STREET_FORM.replace("Street", "Street, Age");
  library.run("form", "set", "gained", library.write("wider.yaml", form));
  await user.page.reload();
  await user.sees("Does this have the new field?");
  await user.press("n");
  assert.deepEqual(library.answers("gained"), answers);
  await user.sees("Is this right?");
  await user.press("u");
  await user.sees("Does this have the new field?");
  assert.deepEqual(await user.filled(), ["Entry.Surname=Abel"]);
});

it("starts another record at a word some lines away, and asks before it replaces answers", async () => {
  await addStreet(library, "far", [0, 1, 2]);
  const answers = library.answers("far");
  await user.visit(reviewOf("far", 0));
  await user.click("Surname: Abel");
  await user.word("Eames").click();
  assert.equal(await user.record(), STREET[4]);
  await user.press("Enter");
  assert.deepEqual(library.answers("far"), [...answers, [STREET[4], ...fieldsOf(4)]]);

  await user.openRow("Abel");
  await user.seesRecord(STREET[0]);
  await user.press("Shift+ArrowDown", "Shift+ArrowDown");
  await user.page.keyboard.press("Enter");
  await user.page
    .getByRole("dialog", { name: "Replace 2 other answers?" })
    .getByText(STREET[2])
    .waitFor();
  await user.click("Cancel");
  await user.click("Discard them");
  assert.equal(await user.record(), STREET[0]);
  assert.equal(library.answers("far").length, 4);
});

it("shows the rest of a record that is split as a record of its own", async () => {
  await library.label(
    "far",
    `<Entry><Entry.Surname>Gale</Entry.Surname>${STREET[6].slice(4)}\n${STREET[7]}</Entry>`,
  );
  await user.visit(reviewOf("far", 6));
  await user.press("Shift+ArrowUp", "Enter");
  await user.page.locator(".line.found", { hasText: "Hart" }).waitFor();
  await user.word("Hart").click();
  await user.seesRecord(STREET[7]);
});

it("keeps fields and readings through changes of the ends, the type and the words", async () => {
  await user.visit(reviewOf("far", 1));
  await user.settled();
  await selectField("street");
  await read("Hill street");
  const filled = await user.filled();
  await selectField("Hugh");
  await user.press("]");
  assert.deepEqual(await user.filled(), filled.slice(0, 2));
  await user.press("Shift+ArrowDown", "t");
  assert.deepEqual(await user.filled(), ["Heading.Trade=draper"]);
  await user.press("t");
  assert.deepEqual(await user.filled(), filled);

  await user.word("street").click();
  await user.word("street").click();
  await user.pick("street");
  assert.equal(await user.page.locator("mark.own").last().textContent(), "street");
  assert.deepEqual(await user.filled(), filled);
});

it("keeps unsaved marks through other rows, a reload and a renaming", async () => {
  const filled = await user.filled();
  await user.press("j");
  await user.page.keyboard.press("q");
  await user.page.reload();
  await user.click("Form");
  await user.click("Street");
  await user.page.getByLabel("Name", { exact: true }).fill("Road");
  await user.click("Review");
  await user.click("1 unsaved record");
  await user.seesRecord(STREET[1]);
  assert.deepEqual(
    await user.filled(),
    filled.map((field) => field.replace("Street", "Road")),
  );
  await user.press("n", "u", "Enter");
  assert.match(library.run("answers", "far"), /"reading":"Hill street"/);
});

it("keeps both ends of a field whose middle word is given away", async () => {
  await user.visit(reviewOf("far", 2));
  await user.drag(user.word("Carr"), user.word("quay"));
  await user.pick("surname");
  await user.press("ArrowLeft", ".", ".");
  await user.fill("given");
  await user.press("Enter");
  assert.deepEqual(library.answers("far").at(-1)?.slice(1), [
    "Entry.Surname=Carr",
    "Entry.GivenName=Jane",
    "Entry.Surname=smith, Old quay",
  ]);
  assert.match(library.run("export", "far", "--format", "csv"), /"Carr \| smith, Old quay"/);
  assert.match(library.run("export", "far"), /surname "Carr\b[^;]*smith, Old quay"/);
  await user.page.getByRole("cell", { name: "Carr; smith, Old quay", exact: true }).waitFor();
});

it("reads a field over a page break as one, and replaces both its halves", async () => {
  const form = library.write("cut.yaml", STREET_FORM);
  library.run("ingest", library.write("cut.txt", "Weiß Ann, Poſt-\fgaffe, baker."), "--form", form);
  const street = [
    { page: 1, start: 10, end: 15 },
    { page: 2, start: 0, end: 5 },
  ];
  const fields = street.map((half) => ({ ...half, label: "Entry.Street" }));
  await library.label("cut", JSON.stringify({ page: 1, start: 0, end_page: 2, end: 13, fields }));
  await user.visit("review?book=cut&page=1&start=0&end=4");
  await user.settled();
  await selectField("gaffe");
  assert.equal(await read("Postgasse"), "Poſtgaffe");
  await user.press("Enter");
  assert.match(library.run("export", "cut", "--format", "csv"), /,Postgasse,/);

  await user.click(/^Street: /);
  await user.word("baker").click();
  assert.deepEqual(await user.filled(), ["Entry.Street=baker"]);
  await user.sees("The reading “Postgasse” went with its words.");
});

it("stretches a record over the lines that run on from it", async () => {
  const lines = ["Alt Jacob, dealer in", "salted meats and", "provisions, Quay.", "Baird Ian."];
  const form = library.write("long.yaml", STREET_FORM);
  library.run("ingest", library.write("long.txt", lines.join("\n")), "--form", form);
  await user.visit("review?book=long&page=1");
  await user.word("Alt").click();
  await user.pick("surname");
  await user.word("Quay").click();
  await user.pick("street");
  assert.deepEqual(await user.filled(), ["Entry.Surname=Alt", "Entry.Street=Quay"]);
});
