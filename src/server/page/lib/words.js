// Names and numbers as people read them.

/** "Given name" for GivenName, and "Spouse 2" for Spouse[2]. @param {string} step */
export function readable(step) {
  const spaced = step.replace(
    /(?<=\p{Ll})\p{Lu}(?!\p{Lu})/gu,
    (capital) => ` ${capital.toLowerCase()}`,
  );
  return capitalised(spaced.replace(/[_[]/g, " ").replace("]", ""));
}

/** BirthPlace for "birth place"; empty if that gives no field's name. @param {string} typed */
export function fieldName(typed) {
  const words =
    typed
      .normalize()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{Nd}_]+/gu) ?? [];
  const name = words.map(capitalised).join("");
  return /^\p{L}/u.test(name) ? name : "";
}

/** @param {string} text */
export function capitalised(text) {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** @param {number} count */
export function figure(count) {
  return count.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** As in the commands, the tenths are cut off, so that 100% means all. @param {number} fraction */
export function percent(fraction) {
  return `${Math.floor(Math.round(fraction * 1000) / 10)}%`;
}

/** "Spouse › Marriage date" for Spouse.MarriageDate. @param {string} path */
export function readablePath(path) {
  return path.split(".").map(readable).join(" › ");
}

/** For searching: without case or accents, and with "ss" for "ß". @param {string} text */
export function plain(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase().toLowerCase();
}

/** "Street" for Heading.Street. @param {string} kind */
export const kindName = (kind) => readable(kind.split(".").at(-1) ?? "");
