// The record of the user's decisions on a series, and bringing what is stored into line with it.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "app/library.hpp"
#include "formats/series_decisions.hpp"
#include "store/linkings.hpp"

namespace listreader::app {

/// Those of the steps that are done.
formats::SeriesDecisions standing_decisions(store::Transaction& transaction,
                                            const std::string& series);

struct SeriesChange {
  std::string summary;
  formats::SeriesDecisions decisions;
};

/// Stores what `make` gives as a step, and applies it, with the series locked. Returns its number,
/// or 0 if it decides nothing.
int change_series(Library& library, const std::string& series,
                  const std::function<SeriesChange(store::Transaction&)>& make);

/// What a saved book is in this library.
struct BookHere {
  std::string name;
  bool has_its_keys = false;  // in another text, a key may be another record's
};
using BooksHere = std::map<std::string, BookHere>;  // by their saved names

/// Makes one step of the saved decisions that the series lacks, and says what it did.
std::string load_series_work(store::Transaction& transaction, const std::string& series,
                             formats::SeriesDecisions saved, const BooksHere& books);

/// The people of a series that has not been linked will take these.
void load_identifiers(store::Transaction& transaction, const std::string& series,
                      std::span<const formats::SavedIdentifier> saved, const BooksHere& books);

/// After a book has moved. If it was the last of its series, the decisions on that go with it.
void hand_on_series_work(store::Transaction& transaction, const std::string& from,
                         const std::string& to);

/// Each throws unless the series has them.
store::Linking require_values(store::Transaction& transaction, const std::string& series);
store::Linking require_people(store::Transaction& transaction, const std::string& series);

}  // namespace listreader::app
