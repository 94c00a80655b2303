import { get } from "./lib/api.js";
import { button, emptyState } from "./lib/controls.js";
import { byId, fill, h } from "./lib/dom.js";
import { clearFailure, messageOf, report } from "./lib/notices.js";
import { linkTo, resumedRoute } from "./lib/routes.js";
import { showBuilder } from "./builder/builder.js";
import { formSaved } from "./builder/form-draft.js";
import { showAudit } from "./views/audit.js";
import { showExport } from "./views/export.js";
import { showHistory } from "./views/history.js";
import { showLabelling } from "./views/labelling.js";
import { showLibrary } from "./views/library.js";
import { showOutline } from "./views/outline.js";
import { showReview } from "./views/review.js";
import { showTemplates } from "./views/templates.js";

/** @import { Book, Visit } from "./lib/types.js" */

/** @type {{id: string, name: string, show: (visit: Visit) => Promise<void>}[]} */
const VIEWS = [
  { id: "form", name: "Form", show: showBuilder },
  { id: "outline", name: "Outline", show: showOutline },
  { id: "label", name: "Label", show: showLabelling },
  { id: "review", name: "Review", show: showReview },
  { id: "audit", name: "Audit", show: showAudit },
  { id: "templates", name: "Templates", show: showTemplates },
  { id: "export", name: "Export", show: showExport },
];

let leaving = new AbortController();

/**
 * @param {Book | undefined} book
 * @param {typeof VIEWS[0] | undefined} current
 */
function showMasthead(book, current) {
  const name = book ? (book.title ?? book.book) : "";
  document.title = book && current ? `${current.name} · ${name} · ListReader` : "ListReader";
  fill(
    byId("book-name"),
    book && [h("a", { href: "#/" }, "Library"), h("span", { title: name }, name)],
  );
  fill(
    byId("views"),
    book &&
      VIEWS.map((view) =>
        h(
          "a",
          { href: linkTo(book.book, view.id), "aria-current": view === current && "page" },
          view.name,
        ),
      ),
    book &&
      button("History", async () => (await showHistory(book.book)) && showRoute(), {
        class: "quiet",
      }),
  );
}

async function showRoute() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { view, query } = resumedRoute();
  const current = VIEWS.find(({ id }) => id === view);
  const root = h("div", { class: `view ${current?.id ?? "library"}-view` });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(byId("view"), root).focus();
  clearFailure();
  try {
    await formSaved();
    /** @type {Book[]} */
    const books = await get("books");
    signal.throwIfAborted();
    const book = current && books.find((each) => each.book === query.get("book"));
    showMasthead(book, current);
    if (!current) showLibrary(root, books, signal);
    else if (book) await current.show({ book, query, root, signal });
    else throw new Error(`the library has no book named '${query.get("book")}'`);
  } catch (error) {
    fill(
      root,
      emptyState(
        "This cannot be shown",
        messageOf(error),
        button("Try again", showRoute),
        h("a", { class: "button", href: "#/" }, "Go to the library"),
      ),
    );
  }
}

addEventListener("hashchange", showRoute);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
// A file that is dropped beside its target would replace the page.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
showRoute();
