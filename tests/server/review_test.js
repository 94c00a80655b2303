// Working through the records, finding them, and taking them away.
import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { it } from "node:test";
import { addCounty } from "./support/county.js";
import { jsonLines } from "./support/library.js";
import { library, user } from "./support/session.js";
import { STREET, addStreet } from "./support/street.js";

it("goes on to the next row of a list that holds still, and finds a denied record again", async () => {
  await addStreet(library, "queue", [0, 1]);
  await user.visit("review?book=queue&show=unanswered");
  await user.openRow("Carr");
  await user.press("Enter");
  assert.equal(await user.record(), STREET[3]);
  await user.press("n");
  assert.equal(await user.record(), STREET[4]);
  await user.sees("✕ No record");
  const rows = await user.rows();
  assert.deepEqual([rows.length, rows[0][1], rows[1][2]], [14, "✓ Answered", STREET[3]]);
  await user.press("k", "k");
  assert.equal(await user.record(), STREET[2]);
  await user.checkAccessibility();

  await user.page.getByLabel("Show", { exact: true }).selectOption("denied");
  await user.sees(/^1 record$/);
  await user.openRow(STREET[3]);
  await user.seesRecord(STREET[3]);
});

it("keeps the search and the open row through a reload and another view", async () => {
  await user.page.getByLabel("Show", { exact: true }).selectOption("");
  await user.page.getByRole("searchbox").fill("quay");
  await user.sees(/^4 records$/);
  await user.openRow("Kerr");
  await user.seesRecord(STREET[10]);
  await user.page.reload();
  await user.click("Form");
  await user.sees("What a record holds");
  await user.click("Review");
  await user.seesRecord(STREET[10]);
  assert.equal(await user.page.getByRole("searchbox").inputValue(), "quay");
  await user.press("j");
  assert.equal(await user.record(), STREET[14]);
});

it("finds and sorts names by their plain letters, and dates by their days", async () => {
  const people = [
    ["Meſſerli", "2", "May", "1801"],
    ["Burri", "30", "Jan.", "1801"],
    ["Weiß", "9", "Dec.", "1799"],
    ["Bähler", "11", "May", "1801"],
  ];
  const labels = ["P.Name", "P.BirthDate.Day", "P.BirthDate.Month", "P.BirthDate.Year"];
  await library.upload({ "swiss.txt": people.map((person) => person.join(" ")).join("\n") });
  const tagged = people.map((person) =>
    person.map((word, at) => `<${labels[at]}>${word}</${labels[at]}>`),
  );
  await library.label("swiss", tagged.map((fields) => `<P>${fields.join(" ")}</P>`).join("\n"));
  await user.visit("review?book=swiss");
  /** @param {string} names */
  const lists = (names) =>
    user.page.waitForFunction(
      (wanted) =>
        [...document.querySelectorAll("tbody td:nth-child(3)")]
          .map((cell) => cell.textContent)
          .join(" ") === wanted,
      names,
    );
  await user.click("Name");
  await lists("Bähler Burri Meſſerli Weiß");
  await user.click("Birth date");
  await lists("Weiß Burri Meſſerli Bähler");
  for (const [typed, name] of [
    ["messerli", "Meſſerli"],
    ["WEISS", "Weiß"],
    ["baehler", "Bähler"],
  ]) {
    await user.page.getByRole("searchbox").fill(typed);
    await lists(name);
  }
});

it("shows a template's matches in a book that has no form", async () => {
  await library.upload({ "bare.txt": `A title page\f${STREET.join("\n")}\n` });
  await user.visit("templates?book=bare");
  await user.sees("On 1 of 2 pages, from 2 to 2");
  assert.doesNotMatch(
    (await user.page.locator("main").textContent()) ?? "",
    /Sp\]|UpLo|Its records/,
  );
  await user.click("Show in the text");
  await user.page.locator(".matches mark", { hasText: STREET[5] }).waitFor();
  await user.checkAccessibility();
});

it("counts the records that a least confidence leaves in a download", async () => {
  await user.visit("export?book=queue");
  await user.page.getByLabel("Records to download").selectOption("99");
  const sure = jsonLines(await user.download(/^JSON Lines/)).length;
  const all = jsonLines(library.run("export", "queue", "--format", "jsonl")).length;
  assert.ok(sure >= 3 && sure < all, String(sure));
  await user.sees(`${sure} of ${all} records`);
});

/** A Graph Store on this computer that takes one account. @param {Map<string, string>} graphs */
async function openStore(graphs) {
  const server = http.createServer(async (request, response) => {
    const graph = new URLSearchParams(request.url?.split("?")[1]).get("graph");
    const body = await text(request);
    if (request.headers.authorization !== `Basic ${btoa("ann:secret")}`)
      return response.writeHead(401, { "WWW-Authenticate": 'Basic realm="store"' }).end();
    if (!graph) return response.writeHead(400).end();
    if (request.method === "PUT") graphs.set(graph, body);
    const status = graphs.has(graph) ? 200 : 404;
    if (request.method === "DELETE") graphs.delete(graph);
    return response
      .writeHead(status, { "Content-Type": "text/turtle" })
      .end(request.method === "GET" ? graphs.get(graph) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

it("publishes to a store, and withdraws from it", async (test) => {
  /** @type {Map<string, string>} */
  const graphs = new Map();
  const store = await openStore(graphs);
  test.after(() => {
    store.close();
    store.closeAllConnections();
  });
  const { port } = /** @type {import("node:net").AddressInfo} */ (store.address());
  const published = () => [...graphs].find(([name]) => name.endsWith("graph/queue"))?.[1] ?? "";
  await user.page.getByLabel("Graph Store address").fill(`http://127.0.0.1:${port}/store`);
  await user.click("Publish");
  await user.sees("fill in User and Password");
  await user.page.getByLabel("User").fill("ann");
  await user.page.getByLabel("Password").fill("secret");
  await user.click("Publish");
  await user.sees(/Published \d+ records/);
  assert.match(published(), /"Abel"/);
  await user.click("Withdraw this book");
  await user.sees("no longer has this book’s graph");
  assert.equal(published(), "");
});

it("replaces a book's text, and tells what dropped files did", async () => {
  await user.visit("");
  await user.click("Details of queue");
  await user.click("Replace the text…");
  await user.page
    .getByRole("dialog")
    .last()
    .getByLabel("Files")
    .setInputFiles(library.write("new.txt", STREET.slice(1).join("\n")));
  await user.click("Replace");
  await user.click("1 answer not found in the new text");
  await user.click("Withdraw");
  await user.page.locator("dialog li").waitFor({ state: "detached" });
  assert.equal(library.run("answers", "queue", "--unplaced"), "");
  await user.click("Close");
  await user.page.getByRole("dialog").waitFor({ state: "detached" });

  const volumes = { "north.txt": "Page one\fand two", "south.txt": "One\ftwo" };
  await library.upload(volumes);
  const again = Object.entries(volumes).map(([name, content]) => library.write(name, content));
  await user.page.locator("input[multiple]").setInputFiles(again);
  await user.click("Add");
  await user.sees(/^(\w+: unchanged\. ?){2}$/);
  await user.page.locator("input[webkitdirectory]").dispatchEvent("change");
  await user.sees("No file was found there");
});

it("turns through records, headings, triples and matches", async () => {
  /** @type {(noun: string, first: RegExp, second: RegExp) => Promise<void>} */
  const turns = async (noun, first, second) => {
    await user.sees(first);
    assert.ok(await user.page.getByLabel(`Previous ${noun}`).isDisabled());
    await user.click(`Next ${noun}`);
    await user.sees(second);
    await user.click(`Previous ${noun}`);
    await user.sees(first);
  };
  addCounty(library, "county");
  await user.visit("review?book=county");
  await turns("records", /^1–100 of/, /^101–/);
  await user.visit("outline?book=county");
  await turns("headings", /1 of 2/, /2 of 2/);
  await user.visit("export?book=county");
  await turns("record", /^1 of \d+/, /^2 of \d+/);
  await user.visit("templates?book=county");
  await user.page.locator(".spread rect").first().click();
  await turns("page with matches", /^‹›\d+ on page 1$/, /^‹›\d+ on page 2$/);
});
