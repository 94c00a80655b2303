import { get, ofSeries } from "./lib/api.js";
import { button, emptyState } from "./lib/controls.js";
import { byId, fill, h } from "./lib/dom.js";
import { clearFailure, messageOf, report } from "./lib/notices.js";
import { linkTo, linkToSeries, resumedRoute } from "./lib/routes.js";
import { showBuilder } from "./builder/builder.js";
import { formSaved } from "./builder/form-draft.js";
import { showPeople } from "./series/people.js";
import { showPerson } from "./series/person.js";
import { showValues } from "./series/values.js";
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

const SERIES_VIEWS = [
  { id: "people", tab: "people", name: "People", show: showPeople },
  { id: "person", tab: "people", name: "Person", show: showPerson },
  { id: "values", tab: "values", name: "Values", show: showValues },
];

let leaving = new AbortController();

/**
 * @typedef {object} Subject A book or a series, as the masthead shows it.
 * @property {string} name
 * @property {string} history Whose steps it has, as the calls take it.
 * @property {{name: string, href: string, isCurrent: boolean}[]} views
 */

/** @param {Subject} [subject] */
function showMasthead(subject) {
  const view = subject?.views.find(({ isCurrent }) => isCurrent)?.name;
  document.title = [view, subject?.name, "ListReader"].filter(Boolean).join(" · ");
  fill(
    byId("book-name"),
    subject && [
      h("a", { href: "#/" }, "Library"),
      h("span", { title: subject.name }, subject.name),
    ],
  );
  fill(
    byId("views"),
    subject?.views.map(({ name, href, isCurrent }) =>
      h("a", { href, "aria-current": isCurrent && "page" }, name),
    ),
    subject &&
      button("History", async () => (await showHistory(subject.history)) && showRoute(), {
        class: "quiet",
      }),
  );
}

/**
 * @param {string} view
 * @param {Omit<Visit, "book">} visit
 */
async function showView(view, visit) {
  /** @type {Book[]} */
  const books = await get("books");
  visit.signal.throwIfAborted();
  const ofBook = VIEWS.find(({ id }) => id === view);
  const ofSeriesView = SERIES_VIEWS.find(({ id }) => id === view);
  const book = books.find((each) => each.book === visit.query.get("book"));
  const series = visit.query.get("series") ?? "";
  if (ofSeriesView) {
    const tabs = SERIES_VIEWS.filter(({ id, tab }) => id === tab);
    showMasthead({
      name: series,
      history: ofSeries(series),
      views: tabs.map(({ id, name }) => ({
        name,
        href: linkToSeries(series, id),
        isCurrent: id === ofSeriesView.tab,
      })),
    });
    return ofSeriesView.show({ ...visit, series });
  }
  if (!ofBook || !book) {
    showMasthead();
    if (ofBook) throw new Error(`the library has no book named '${visit.query.get("book")}'`);
    return showLibrary(visit.root, books, visit.signal);
  }
  showMasthead({
    name: book.title ?? book.book,
    history: book.book,
    views: VIEWS.map(({ id, name }) => ({
      name,
      href: linkTo(book.book, id),
      isCurrent: id === view,
    })),
  });
  return ofBook.show({ ...visit, book });
}

async function showRoute() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const { view, query } = resumedRoute();
  const current = [...VIEWS, ...SERIES_VIEWS].find(({ id }) => id === view);
  const root = h("div", { class: `view ${current?.id ?? "library"}-view` });
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  fill(byId("view"), root).focus();
  clearFailure();
  try {
    await formSaved();
    await showView(view, { query, root, signal });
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
