#include "app/books/store_book.hpp"

#include <algorithm>

#include "align/decision.hpp"
#include "app/books.hpp"
#include "app/books/kept_scans.hpp"
#include "app/books/text_change.hpp"
#include "app/labelling/stored_forms.hpp"
#include "app/labelling/stored_sections.hpp"
#include "form/form_file.hpp"
#include "io/digest.hpp"
#include "store/analyses.hpp"
#include "store/pages.hpp"

namespace listreader::app {
namespace {

void set_digests(store::Book& book, const std::vector<text::Page>& pages) {
  io::Digest content;
  for (const text::Page& page : pages) {
    content.add_bytes(page.boxes).add_bytes(page.indents).add(page.scan.location);
    content.add(fmt::format("{} {} {} {}", page.width, page.height, page.unit, page.scan.leaf));
    if (!page.printed_number.empty()) content.add(page.printed_number);
  }
  book.text_digest = align::digest_of_text(pages);
  book.content_digest = content.add(book.text_digest).hex();
}

// A book without a series may join one, but only as it is: other text may be another book.
void check_series(const store::Book& known, const store::Book& read, const std::string& series) {
  if (known.series == series || (known.series.empty() && known.text_digest == read.text_digest)) {
    return;
  }
  throw io::Error(io::Remedy::rename_or_move_book, "the name '{}' is taken by a book {}",
                  known.name,
                  known.series.empty() ? "of no series" : "of the series '" + known.series + "'");
}

// Many files are called ocr.txt.
void check_replacement_is_meant(const store::Book& known, const CarriedAnswers& carried,
                                const IngestOptions& options) {
  const bool series_unnamed = !known.series.empty() && !options.series;
  const bool answers_at_stake = carried.unplaced > 0 && options.name.empty();
  if (!carried.text_is_unrelated || !(series_unnamed || answers_at_stake)) return;
  throw io::Error(io::Remedy::replace_book,
                  "the name '{}' is taken by a book of quite another text", known.name);
}

// Such as a ready form that an earlier release stored, before it gained fields.
bool is_earlier_edition(const form::Form& earlier, const form::Form& form) {
  const auto names = form::ready_form_names();
  return earlier.name == form.name && std::ranges::count(names, form.name) > 0 &&
         form == form::load_form(form.name) &&
         std::ranges::all_of(form::leaf_labels(earlier),
                             [&](const std::string& label) { return form.find(label) != nullptr; });
}

// Adding a book must not change what the others of its series mean.
bool keeps_series_form(store::Transaction& transaction, const store::Book& book,
                       const form::Form& form) {
  const form::Form shared = current_form(transaction, book);
  if (!shared.declared) return false;
  if (shared == form || is_earlier_edition(shared, form)) return true;
  throw io::Error(io::Remedy::keep_series_form, "the series '{}' has another form already",
                  book.series);
}

}  // namespace

Ingested store_book(store::Transaction& transaction, ingest::Book book,
                    const IngestOptions& options) {
  Ingested result{.name = checked_name(book.name), .notes = std::move(book.notes)};
  const std::optional<store::Book> known = store::lock_name(transaction, result.name);
  const store::Book before = known.value_or(store::Book{.name = result.name});
  if (known) book.pages = with_kept_scans(transaction, result.name, std::move(book.pages));
  store::Book stored = before;
  stored.page_count = result.pages = static_cast<int>(book.pages.size());
  stored.metadata.update(book.metadata);
  stored.metadata.update(options.metadata);
  set_digests(stored, book.pages);
  std::string series = options.series.value_or(before.series);
  if (!series.empty()) series = checked_name(series);
  if (known) check_series(before, stored, series);

  if (stored.content_digest != before.content_digest) {
    const text::Document document(std::move(book.pages));
    if (known) {
      store::Book carried = before;
      result.answers = carry_work_over(transaction, carried, document);
      check_replacement_is_meant(before, result.answers, options);
      stored.edition = carried.edition;
      store::delete_analysis(transaction, stored.name);
    } else {
      derive_sections(transaction, stored.name, document);
    }
    store::replace_pages(transaction, stored.name, document.pages());
  }
  if (stored != before) store::save_book(transaction, stored);
  move_to_series(transaction, stored, series);
  const bool form_changed = options.form &&
                            (known || !keeps_series_form(transaction, stored, *options.form)) &&
                            declare_form(transaction, stored, *options.form);

  if (!known) {
    result.change = Ingested::Change::added;
  } else if (stored.text_digest != before.text_digest) {
    result.change = Ingested::Change::text;
  } else if (stored != before || form_changed) {
    result.change = Ingested::Change::details;
  }
  return result;
}

}  // namespace listreader::app
