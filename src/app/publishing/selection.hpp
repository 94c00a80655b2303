// The books of an export, and all that is stored of them beside their records. This is the one
// place where records get their people and their standard forms.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/export.hpp"
#include "formats/volume.hpp"
#include "store/linkings.hpp"
#include "store/mentions.hpp"
#include "store/runs.hpp"

namespace listreader::app {

struct BookRun {
  store::Book book;
  store::Run run;
};

/// One book, or books of one series.
struct Selection {
  std::vector<BookRun> books;  // by year, then by name; those without a year last
  std::optional<store::Linking> linking;
  bool is_series = false;  // it was asked for as one

  bool is_linked() const { return linking && linking->has_people(); }
  std::vector<std::string> names() const;
};

/// Throws if it has none.
std::vector<std::string> books_of_series(store::Transaction& transaction,
                                         const std::string& series);

/// With their latest runs. A book whose present text has none is left out.
Selection select_books(store::Transaction& transaction, const std::vector<std::string>& names);

Selection select_runs(store::Transaction& transaction, std::vector<BookRun> books);

/// One that has a place for the labels of all the runs.
form::Form common_form(const Selection& selection);

/// Of a series that has a linking: all, or enough for the fields that have these values.
formats::StandardForms load_standard_forms(
    store::Transaction& transaction, const std::string& series,
    const std::optional<std::vector<std::string>>& values = std::nullopt);
/// Enough for the selected books.
formats::StandardForms load_standard_forms(store::Transaction& transaction,
                                           const Selection& selection);
formats::Contents load_contents(store::Transaction& transaction, const Selection& selection);

void add_link(formats::Volume& volume, store::Mention mention);

/// Hands over the run's entries that the options admit, and returns their number.
int read_admitted(store::Transaction& transaction, const store::Run& run,
                  const ExportOptions& options,
                  const std::function<void(const entries::Entry&)>& take);

/// Writes book after book and finishes, with one book's links in memory. Returns how many records.
int write_volumes(store::Transaction& transaction, const Selection& selection,
                  const formats::StandardForms& standards, const ExportOptions& options,
                  formats::VolumeWriter& writer);

}  // namespace listreader::app
