// Each field of a heading must stand for a field of the records below it.
import { holdsText, isWithin, nodesByPath, pathOf, withoutType } from "../lib/form-index.js";

/** @import { Form, FormNode } from "../lib/types.js" */

/** @param {Form} form */
const headingFields = ({ records }) =>
  nodesByPath(records.filter(({ heading }) => heading)).filter(([, node]) => !node.fields);

/** The paths in a record type that a heading can fill. @param {FormNode} type */
export const fillablePaths = (type) =>
  nodesByPath(type.fields ?? [], type.name).flatMap(([path, node]) =>
    holdsText(node) ? [path] : [],
  );

/**
 * The heading fields that stand only for what is at a path.
 * @param {Form} form
 * @param {string} path
 */
export function headingsLeftEmpty(form, path) {
  return headingFields(form)
    .filter(([own]) => !isWithin(own, path))
    .map(([, node]) => node)
    .filter(({ fills }) => fills?.length && fills.every((label) => isWithin(pathOf(label), path)));
}

/**
 * Lets each heading field that stands for nothing stand for its namesakes. If it has none, the
 * first record type gains one.
 * @param {Form} form
 */
export function linkHeadings(form) {
  const types = form.records.filter(({ heading }) => !heading);
  for (const [path, node] of headingFields(form)) {
    if (node.fills?.length) continue;
    if (types.length === 0)
      throw new Error("a heading needs another record type, for the records below it");
    node.fills = types.flatMap((type) => {
      const namesakes = fillablePaths(type).filter((each) => each.endsWith(`.${node.name}`));
      return (
        namesakes.find((each) => withoutType(each) === withoutType(path)) ?? namesakes[0] ?? []
      );
    });
    if (node.fills.length > 0) continue;
    const group = types[0].fields?.find(({ name }) => name === node.name);
    if (group) group.whole = true;
    else types[0].fields?.push({ name: node.name });
    node.fills = [`${types[0].name}.${node.name}`];
  }
}
