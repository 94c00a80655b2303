// The server words a form's faults by the keys of its YAML. The page has controls in their place.
import { messageOf } from "../lib/notices.js";

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^form: /, ""],
  [/a merged group/, "a group whose fields describe its holder"],
  [/remove 'merged'/, "untick one of the two"],
  [/declare it under 'prefixes'/, "give the whole IRI"],
  [
    /correct it under 'heads'|list under 'heads' what only heads have/,
    "name one under “Fields that only a head has”",
  ],
  [/'is_a' and 'role_of'/, "“A kind of” and “A role of”"],
  [
    /it fills ('.*'), which is no label of the form; correct it/,
    "it stands for $1, which must be able to hold text",
  ],
  [/put 'carry' on its fields/, "carry its fields down instead"],
];

/** @param {unknown} error */
export const refusalOf = (error) =>
  REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), messageOf(error));
