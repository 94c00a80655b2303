#include "app/runs/extraction.hpp"

#include <algorithm>

#include "app/books/book_row.hpp"
#include "app/program.hpp"
#include "app/questions.hpp"
#include "app/runs/lexicons.hpp"
#include "app/runs/record_keys.hpp"
#include "app/search/word_index.hpp"
#include "app/templates/stored_templates.hpp"
#include "entries/assemble.hpp"
#include "form/form_file.hpp"
#include "io/digest.hpp"
#include "io/progress.hpp"
#include "store/analyses.hpp"
#include "store/records.hpp"
#include "text/in_order.hpp"

namespace listreader::app {
namespace {

constexpr std::size_t kBatchSize = 256;  // entries: few enough for the connection to buffer

// Without its digest.
store::Run describe_run(OpenBook& book, const entries::Assembler& entries) {
  store::Run run{.book = book.name(),
                 .method = book.method(),
                 .program = std::string(program_id()),
                 .text_digest = book.text_digest(),
                 .revision = book.row().revision,
                 .lexicons = book.lexicons(),
                 .labels = entries.labels(),
                 .answers = static_cast<int>(book.answers().size()),
                 .records = static_cast<int>(entries.size()),
                 .fields = static_cast<int>(entries.count_fields()),
                 .estimated_accuracy = entries.estimated_accuracy()};
  run.needs_labels =
      run.records == 0 && std::ranges::all_of(book.answers(), [](const auto& answer) {
        return answer.record.fields.empty();
      });
  form::Form form = book.form();
  if (!form.declared) {
    for (const std::string& label : run.labels) form::grow(form, label);
  }
  run.form = form::to_yaml(form);
  return run;
}

struct Prepared {
  store::PackedEntries packed;
  FoundWords words;
};

// Gives the run its id and its digest, which is of all that an export shows. If that is the digest
// of `twin`, the run is that one, and nothing is stored.
void store_run(store::Transaction& transaction, const entries::Assembler& entries,
               const store::Run* twin, store::Run& run) {
  const form::Form form = store::form_of(run);
  const store::LabelNumbers numbers = store::number_labels(transaction, run.labels);
  const auto make_batch = [&](std::size_t number) {
    auto batch = std::make_unique<Prepared>(Prepared{{}, FoundWords(form)});
    const std::size_t first = number * kBatchSize;
    int record = static_cast<int>(first);
    entries.for_each(first, std::min(first + kBatchSize, entries.size()),
                     [&](const entries::Entry& entry) {
                       batch->packed.add(entry, numbers);
                       batch->words.add(entry, ++record);
                     });
    return batch;
  };
  std::vector<store::PackedEntries> unsent;
  std::optional<store::RecordWriter> records;
  const auto send = [&] {
    if (!records) records.emplace(transaction, run.id = store::add_run(transaction, run));
    for (const store::PackedEntries& packed : std::exchange(unsent, {})) records->add(packed);
  };

  io::Digest digest;
  WordIndex index;
  io::Progress progress("Storing records", entries.size());
  text::make_in_order((entries.size() + kBatchSize - 1) / kBatchSize, make_batch,
                      [&](const std::unique_ptr<Prepared>& batch) {
                        progress.advance(batch->packed.size());
                        digest.add(batch->packed.digest());
                        unsent.push_back(std::move(batch->packed));
                        if (twin == nullptr) send();
                        index.add(batch->words);
                      });
  run.digest = digest.hex();
  if (twin != nullptr && twin->digest == run.digest) {
    run.id = twin->id;
    return;
  }
  send();
  const std::vector<store::Word> words = index.finish();
  records.value().finish();
  store::replace_words(transaction, run.book, run.id, words);
}

}  // namespace

store::Run make_run(OpenBook& book, IfUnchanged if_unchanged) {
  entries::Assembler entries = book.assemble(OpenBook::Afterwards::free_extractor);
  note_estimate(book, entries.estimated_accuracy());
  {
    store::Transaction transaction(database_of(book), store::Access::read);
    if (store::get_book(transaction, book.name()).text_digest == book.text_digest()) {
      restore_keys(transaction, book.row(), book.document(), entries);
    }
  }
  store::Run run = describe_run(book, entries);

  store::Transaction transaction(database_of(book), store::Access::write);
  lock_open_book(transaction, book);
  const std::optional<store::Run> last = store::latest_run(transaction, run.book);
  const bool may_keep = if_unchanged == IfUnchanged::keep_run && last &&
                        last->revision.book == run.revision.book && last->form == run.form &&
                        last->records == run.records && last->fields == run.fields;
  store_run(transaction, entries, may_keep ? &*last : nullptr, run);
  store::update_run(transaction, run);
  if (!last || last->id != run.id) {
    relabel_stored_templates(transaction, book, entries, last && last->revision != run.revision);
  }
  transaction.commit();
  return run;
}

bool is_current(Library& library, const store::Book& book, const store::Run& run) {
  if (run.revision != book.revision || run.program != program_id()) return false;
  // Mining the web changes a lexicon without touching the book.
  return run.lexicons.empty() ||
         run.lexicons == lexicons_as_text(load_lexicons(library, store::form_of(run)));
}

store::Run current_run(Library& library, const std::string& name, IfUnchanged if_unchanged) {
  {
    store::Transaction transaction(database_of(library), store::Access::read);
    const store::Book book = store::get_book(transaction, name);
    const std::optional<store::Run> run = store::latest_run(transaction, name);
    if (run && is_current(library, book, *run)) return *run;
  }
  OpenBook book(library, name, OpenBook::Boxes::with);
  return make_run(book, if_unchanged);
}

}  // namespace listreader::app
