// Sending the book to a triple store.
import { address, post, runJob } from "../lib/api.js";
import { button, checkbox, labelled } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { messageOf } from "../lib/notices.js";
import { progressBar } from "../lib/progress.js";
import { counted } from "../lib/words.js";

/** @import { Visit } from "../lib/types.js" */

/**
 * @param {Visit} visit
 * @param {object} store
 * @param {(progress: import("../lib/api.js").Progress) => void} show
 */
async function publish({ book: { book }, signal }, store, show) {
  const body = new Blob([JSON.stringify(store)]);
  const sent = await runJob(address("publish", { book }), { body, show, signal });
  remember("store", sent.address);
  const foreign =
    sent.foreign_graphs.length > 0
      ? " The store’s descriptions are another library’s, and were left alone."
      : "";
  const leftOut = sent.left_out?.length
    ? ` Publish ${sent.left_out.join(", ")} again, or the series’ graphs leave that out.`
    : "";
  const place =
    sent.graphs.length === 1 ? `the graph ${sent.graphs[0]}` : counted(sent.graphs.length, "graph");
  return `Published ${counted(sent.records, "record")}, in ${place}.${foreign}${leftOut}`;
}

const storeFields = () => [
  labelled(
    "Graph Store address",
    h("input", { name: "address", type: "url", required: true, value: recall("store", "") }),
    "Such as http://localhost:3030/books/data. The book’s own graph there is replaced.",
  ),
  h(
    "div",
    { class: "columns" },
    labelled("User", h("input", { name: "user", autocomplete: "off" })),
    labelled(
      "Password, or a token",
      h("input", { name: "password", type: "password", autocomplete: "off" }),
    ),
  ),
  checkbox("Replace whatever is there, even another library’s graph", { name: "force" }),
];

/** @param {Visit} visit */
export function publishingCard(visit) {
  const { series } = visit.book;
  const outcome = h("p", { role: "status", class: "outcome" });
  const problem = h("p", { class: "problem", role: "alert" });
  /** @param {typeof publish} send */
  async function submit(send) {
    if (controls.disabled || !form.reportValidity()) return;
    const values = Object.fromEntries(new FormData(form));
    const { element, show } = progressBar("Reaching the store");
    fill(outcome, element);
    fill(problem);
    controls.disabled = true;
    try {
      fill(outcome, await send(visit, { ...values, force: "force" in values }, show));
    } catch (error) {
      fill(outcome);
      fill(problem, messageOf(error));
    }
    controls.disabled = false;
  }
  /** @type {typeof publish} */
  const withdraw = ({ book }, store) =>
    post("unpublish", book.book, store).then(() => "The store no longer has this book’s graph.");
  const controls = h(
    "fieldset",
    {},
    storeFields(),
    series && checkbox(`Publish all the volumes of ${series}`, { name: "series", value: series }),
    h(
      "div",
      { class: "row" },
      h("button", {}, "Publish"),
      button("Withdraw this book", () => submit(withdraw), { class: "link" }),
    ),
  );
  const form = h("form", {}, controls);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(publish);
  });
  return h(
    "section",
    { class: "card publishing" },
    h("h2", {}, "Publish to a triple store"),
    form,
    outcome,
    problem,
  );
}
