// One file of all that the user has made for a book and its series: answers, placed or not, form,
// sections and details. Loaded beside the same books, it gives the same records.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/library.hpp"

namespace listreader::app {

struct SavedWork {
  std::string content;
  int books = 0;
  int answers = 0;
};

/// `name` is a series, or a book. A book's records rest on its series' answers, so those go too.
SavedWork save_work(Library& library, const std::string& name);

/// Whether it is a later state of that file of work: it has all of the file's books that have work,
/// and has not lost all the work on any, as when a user means to load and saves.
bool may_replace(const SavedWork& saved, std::string_view earlier_file);

struct LoadedWork {
  std::string book;
  std::string outcome;  // one sentence, without the name
  int step = 0;         // of the book's history; 0 if it made none
};

/// Loads a file's work on the named book or series, and on the other volumes that have none yet,
/// all or nothing. It is one step in each book's history. A file of answers is loaded too.
std::vector<LoadedWork> load_work(Library& library, const std::string& name,
                                  std::string_view content, std::string_view file_name);

}  // namespace listreader::app
