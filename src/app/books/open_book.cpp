#include "app/open_book.hpp"

#include "app/books/book_row.hpp"
#include "app/labelling/series_answers.hpp"
#include "app/labelling/stored_answers.hpp"
#include "app/labelling/stored_sections.hpp"
#include "app/runs/lexicons.hpp"
#include "app/runs/method.hpp"
#include "app/templates/stored_templates.hpp"
#include "store/pages.hpp"

namespace listreader::app {

OpenBook::OpenBook(Library& library, const std::string& name, Boxes boxes)
    : library_(library), boxes_(boxes), row_(std::make_unique<Row>(Row{{.name = name}})) {
  refresh();
}

OpenBook::~OpenBook() = default;

const std::string& OpenBook::name() const { return row_->name; }
const std::string& OpenBook::method() const { return row_->method; }
const std::string& OpenBook::text_digest() const { return row_->text_digest; }
const std::string& OpenBook::content_digest() const { return row_->content_digest; }

void OpenBook::refresh() {
  store::Transaction transaction(database_of(library_), store::Access::read);
  store::Book book = store::get_book(transaction, name());
  if (book != *row_) {
    if (analysis_key(book) != analysis_key(*row_) || book.method != row_->method) {
      extractor_.reset();
      analysis_.reset();
    }
    if (book.content_digest != row_->content_digest) {
      row_->content_digest.clear();  // so that a failure below is made good by the next call
      const auto detail =
          boxes_ == Boxes::with ? store::PageDetail::boxes : store::PageDetail::text;
      document_ =
          std::make_unique<text::Document>(store::load_pages(transaction, book.name, detail));
    }
    const SeriesAnswers& series = series_answers(transaction, library_, book);
    if (series.form != form_) extractor_.reset();
    form_ = series.form;
    answers_ = load_active_answers(transaction, book.name, *document_);
    has_learnt_ = false;

    auto sections = place_sections(store::load_sections(transaction, book.name), *document_);
    for (text::Section& section : sections) {
      // Otherwise no record could be found there. The type holds again if the form regains it.
      if (form_.declared && form_.find(section.record_type) == nullptr) section.record_type.clear();
    }
    auto series_answers_digest = series.digest_without(book.name);
    if (sections != sections_ || series_answers_digest != series_answers_digest_) {
      extractor_.reset();
    }
    sections_ = std::move(sections);
    series_answers_digest_ = std::move(series_answers_digest);
    *row_ = {std::move(book)};
  }
  if (extractor_ && lexicons_as_text(load_lexicons(library_, form_)) != lexicons_) {
    extractor_.reset();
  }
}

const hmm::Analysis& OpenBook::analysis() {
  if (!analysis_) analysis_ = load_or_induce(*this);
  return *analysis_;
}

methods::Extractor& OpenBook::extractor() {
  if (!extractor_) {
    active::Background background{.form = form_, .sections = sections_};
    if (method() == kRefined) {
      background.series = load_series_excerpts(library_, name());
    }
    background.lexicons = load_lexicons(library_, form_);
    lexicons_ = lexicons_as_text(background.lexicons);
    extractor_ = make_extractor(
        row_->method, document(), [this]() -> const hmm::Analysis& { return analysis(); },
        std::move(background));
    has_learnt_ = false;
  }
  if (!has_learnt_) extractor_->learn(in_text_order(answers_));
  has_learnt_ = true;
  return *extractor_;
}

entries::Assembler OpenBook::assemble(Afterwards afterwards) {
  methods::Extraction extraction = extractor().extract();
  if (afterwards == Afterwards::free_extractor) extractor_.reset();
  return {document(), form_, sections_, in_text_order(answers_), std::move(extraction)};
}

store::Book lock_open_book(store::Transaction& transaction, const OpenBook& book) {
  store::Book locked = store::lock_book(transaction, book.name());
  if (locked.text_digest != book.text_digest()) {
    throw io::Conflict("the text of '{}' has just been replaced; try again", book.name());
  }
  return locked;
}

bool change_shared_work(
    OpenBook& book, const std::function<bool(store::Transaction&, const store::Book&)>& action) {
  {
    store::Transaction transaction(database_of(book), store::Access::write);
    const store::Book locked = lock_open_book(transaction, book);
    store::touch_shared_work(transaction, locked);
    if (!action(transaction, locked)) return false;
    transaction.commit();
  }
  book.refresh();
  return true;
}

}  // namespace listreader::app
