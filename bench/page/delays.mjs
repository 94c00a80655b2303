import fs from "node:fs";
import { Library, jsonLines, sourcePath } from "../../tests/server/support/library.js";
import { User } from "../../tests/server/support/user.js";

const SHARED = process.env.LISTREADER_SHARED ?? sourcePath("../shared");
const QUESTIONS = 20;
const ENTRIES = 100_000;

const library = new Library();

/**
 * @param {string} name
 * @param {number[]} times
 */
function print(name, times) {
  times.sort((a, b) => a - b);
  const [median, most] = [times[times.length >> 1], times[times.length - 1]].map(Math.round);
  console.log(`${name.padEnd(50)} median ${median} ms, most ${most} ms`);
}

/** Runs in the page: from the key to the frame that shows the next question. */
function answerAndWait() {
  const editor = /** @type {Element} */ (document.querySelector(".editor"));
  const key = document.querySelector("mark.own") ? "Enter" : "n";
  const start = performance.now();
  editor.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return new Promise((resolve) => {
    const drawn = () =>
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    new MutationObserver(drawn).observe(editor, { attributeFilter: ["aria-busy"] });
  });
}

/**
 * @param {User} user
 * @param {string} book
 */
async function timeQuestions(user, book) {
  const before = library.answers(book).length;
  await user.visit(`label?book=${book}`);
  await user.settled();
  const times = [];
  while (times.length < QUESTIONS) {
    await user.page.waitForTimeout(500);
    times.push(await user.page.evaluate(answerAndWait));
  }
  if (library.answers(book).length !== before + QUESTIONS) throw new Error("an answer was refused");
  print(`${book}: Enter to the next question`, times);
}

/**
 * Labels the lines that read "Surname Given, occupation, [res] 12 Street."
 * @param {string} book
 * @param {number} count
 */
function labelDirectory(book, count) {
  const labels = [
    "Name.Surname",
    "Name.GivenName",
    "Occupation",
    "Address.Number",
    "Address.Street",
  ];
  const entry = /^(\w+) (\w+), ([a-z ]+), (?:res |bds )?(\d+) ([\w ]+)\.$/dgm;
  const answers = library
    .run("export", book, "--format", "text")
    .split("\f")
    .slice(0, 3)
    .flatMap((text, at) =>
      [...text.matchAll(entry)].map(({ indices = [] }) => {
        const [whole, ...parts] = indices.map(([start, end]) => ({ page: at + 1, start, end }));
        return JSON.stringify({
          ...whole,
          fields: parts.map((part, which) => ({ ...part, label: `Entry.${labels[which]}` })),
        });
      }),
    );
  library.run("label", book, library.write("answers.jsonl", answers.slice(0, count).join("\n")));
}

function inventedDirectory() {
  let seed = 1;
  const random = (/** @type {number} */ limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (/** @type {string} */ list) => list.split(",")[random(list.split(",").length)];
  return Array.from(
    { length: ENTRIES },
    (_, at) =>
      `${pick("Ash,Black,Cald,Dun,Hol,Mar")}${pick("by,ford,ley,ton,well")} ${pick("Ann,Hugh,Jane,John,Mary")}, ` +
      `${pick("baker,boot maker,draper,smith")}, ${1 + random(200)} ${pick("Bridge,High,Mill")} road.\n${(at + 1) % 60 ? "" : "\f"}`,
  ).join("");
}

/**
 * @param {string} name
 * @param {string} call
 * @param {object} [message]
 */
async function timeCall(name, call, message) {
  const times = [];
  while (times.length < (message ? 1 : 5)) {
    const start = performance.now();
    await library.call(call, message);
    times.push(performance.now() - start);
  }
  print(name, times);
}

async function timeReview() {
  library.run(
    "ingest",
    library.write("large.txt", inventedDirectory()),
    "--form",
    "city-directory",
  );
  labelDirectory("large", 20);
  await timeCall("extracting 100,000 records", "extract?book=large", {});
  const queries = [
    "offset=0",
    "offset=99900",
    "sort=confidence",
    "search=holton+smith",
    "type=Entry&below=100",
    "sort_labels=Entry.Name.Surname",
  ];
  for (const query of queries)
    await timeCall(`  ${query}`, `records?book=large&limit=100&${query}`);
  await timeCall("  opening a row", "passage?book=large&page=900&start=0&end=9");
}

await library.serve();
const user = await User.arrive(library);
try {
  const stephens = `${SHARED}/corpus/labelled/stephens-family-ocr`;
  const gold = jsonLines(fs.readFileSync(`${stephens}/gold.jsonl`, "utf8")).filter(
    (_, at) => at % 12 === 0,
  );
  library.run("ingest", `${stephens}/pages.txt`, "--book", "stephens", "--form", "genealogy");
  library.run(
    "label",
    "stephens",
    library.write("gold.jsonl", gold.map((record) => JSON.stringify(record)).join("\n")),
  );
  await timeQuestions(user, "stephens");
  library.run("ingest", `${SHARED}/formats/pdf/houghton-1888.pdf`, "--form", "city-directory");
  labelDirectory("houghton-1888", 5);
  await timeQuestions(user, "houghton-1888");
  await timeReview();
} finally {
  await user.leave().finally(() => library.close());
}
