// Validates Turtle files against shapes. Usage: node validate.js SHAPES DATA [SHAPES DATA]...
// Prints a line for each violation: the data's file, the constraint, the node and the path.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Parser, Store } from "n3";
import Validator from "rdf-validate-shacl";

/** @param {string} path */
function load(path) {
  return new Store(new Parser({ format: "text/turtle" }).parse(readFileSync(path, "utf8")));
}

const paths = process.argv.slice(2);
for (let next = 0; next < paths.length; next += 2) {
  const validator = new Validator(load(paths[next]), { allowNamedNodeInList: true });
  const report = await validator.validate(load(paths[next + 1]));
  for (const { sourceConstraintComponent, focusNode, path } of report.results) {
    const constraint = sourceConstraintComponent.value.split("#")[1];
    console.log(basename(paths[next + 1]), constraint, focusNode.value, path?.value);
  }
}
