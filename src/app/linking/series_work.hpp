// The record of the user's decisions on a series, and bringing what is stored into line with it.
#pragma once

#include <functional>
#include <map>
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

/// Stores a change as a step, and applies it. Returns its number, or 0 if it decides nothing. The
/// series is locked.
int record_series_step(store::Transaction& transaction, const std::string& series,
                       const SeriesChange& change);

/// Likewise for what `make` gives, in a transaction of its own.
int change_series(Library& library, const std::string& series,
                  const std::function<SeriesChange(store::Transaction&)>& make);

/// Makes one step of the saved decisions that the series lacks, and says what it did. `books` gives
/// the names that the saved books have here.
std::string load_series_work(store::Transaction& transaction, const std::string& series,
                             formats::SeriesDecisions saved,
                             const std::map<std::string, std::string>& books);

/// Each throws unless the series has them.
store::Linking require_values(store::Transaction& transaction, const std::string& series);
store::Linking require_people(store::Transaction& transaction, const std::string& series);

}  // namespace listreader::app
