// An invented directory on one page, in which every surname occurs once.

const SURNAMES =
  "Abel Brand Carr Dale Eames Frost Gale Hart Ives Judd Kerr Lamb Moss Nash Orr Pike".split(" ");
const GIVEN_NAMES = ["Ann", "Hugh", "Jane", "Piers", "Edith"];
const TRADES = ["baker", "draper", "smith"];
const STREETS = ["Mill lane", "High street", "Old quay", "Church row"];

const ENTRIES = SURNAMES.map((surname, at) => [
  surname,
  GIVEN_NAMES[at % 5],
  TRADES[at % 3],
  STREETS[at % 4],
]);
const LABELS = ["Surname", "GivenName", "Trade", "Street"].map((name) => `Entry.${name}`);

/** @param {string[]} fields */
const printed = ([surname, given, trade, street]) => `${surname} ${given}, ${trade}, ${street}.`;

export const STREET = ENTRIES.map(printed);

export const STREET_FORM = `
Entry: [Surname, GivenName, Trade, Street]
Heading: {heading: true, Trade: {}}
`;

/** An entry's fields, as "label=text". @param {number} at */
export const fieldsOf = (at) => ENTRIES[at].map((text, which) => `${LABELS[which]}=${text}`);

/**
 * Stores it, with answers for some entries.
 * @param {import("./library.js").Library} library
 * @param {string} book
 * @param {number[]} answered
 */
export async function addStreet(library, book, answered) {
  const form = library.write("street.yaml", STREET_FORM);
  library.run(
    "ingest",
    library.write("street.txt", STREET.join("\n")),
    "--book",
    book,
    "--form",
    form,
  );
  const tagged = answered.map((at) =>
    printed(ENTRIES[at].map((text, which) => `<${LABELS[which]}>${text}</${LABELS[which]}>`)),
  );
  if (tagged.length > 0)
    await library.label(book, tagged.map((line) => `<Entry>${line}</Entry>`).join("\n"));
}

/** The route that opens an entry in Review. @type {(book: string, at: number) => string} */
export function reviewOf(book, at) {
  const start = STREET.slice(0, at).reduce((sum, line) => sum + line.length + 1, 0);
  return `review?book=${book}&page=1&start=${start}&end=${start + STREET[at].length}`;
}
