// The user's files for the values of one kind: an authority list, and a table of standard forms.
import { address, ofSeries, postFile } from "../lib/api.js";
import { button, labelled } from "../lib/controls.js";
import { showDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { notify } from "../lib/notices.js";
import { noteStep } from "../lib/own-steps.js";
import { counted } from "../lib/words.js";

/**
 * @param {string} title
 * @param {string} hint
 * @param {(file: File, encoding: string) => Promise<unknown>} send
 */
function askForFile(title, hint, send) {
  const input = h("input", { type: "file", required: true });
  const encoding = h("input", { name: "encoding", placeholder: "UTF-8" });
  return showDialog({
    title,
    content: [labelled("File", input, hint), labelled("Encoding", encoding)],
    action: "Load",
    submit: (values) => input.files && send(input.files[0], values.encoding),
  });
}

/**
 * @param {string} series
 * @param {string} kind
 * @param {number} authorityNames How many its authority list has.
 * @param {(change: () => Promise<unknown>) => unknown} act Makes a change, and shows the result.
 */
export function valueFiles(series, kind, authorityNames, act) {
  const subject = ofSeries(series);
  /** @type {(call: string, file: File, encoding?: string) => Promise<any>} */
  const send = async (call, file, encoding) =>
    noteStep(subject, await postFile(call, subject, file, { kind, encoding }));
  const loadAuthority = () =>
    askForFile(
      "Match to your own list of names",
      "A CSV with a column “name” and, if you have them, “iri”. Or SKOS, in Turtle.",
      (file, encoding) => send("values/authority", file, encoding),
    );
  const loadMapping = () =>
    askForFile(
      "Load standard forms",
      "A CSV with the columns “spelling” and “standard”, as it was downloaded here or for another series.",
      async (file, encoding) => {
        const { changed, unseen } = await send("values/mapping", file, encoding);
        const kept = unseen > 0 ? `, and kept ${unseen} more for later volumes` : "";
        notify(`Changed ${counted(changed, "spelling")}${kept}.`);
      },
    );
  const href = address("values/mapping", { series, kind });
  return [
    authorityNames > 0
      ? button(`Drop the list of ${counted(authorityNames, "name")}`, () =>
          act(() => send("values/authority", new File([], ""))),
        )
      : button("Use an authority list…", () => act(loadAuthority)),
    h("a", { class: "button", href, download: `${series}-${kind}.csv` }, "Download as CSV"),
    button("Load a CSV…", () => act(loadMapping)),
  ];
}
