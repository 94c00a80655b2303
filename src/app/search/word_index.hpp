// The words of a run's texts and values, carried ones too, with the records that have each. A
// surname also counts as one word, since OCR splits names. Headings are left out. The cost is
// linear in the text.
#pragma once

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "entries/entry.hpp"
#include "form/form.hpp"
#include "store/words.hpp"
#include "text/folding.hpp"
#include "text/key.hpp"

namespace listreader::app {

/// The words of some entries, as they come. Those of several batches can be found side by side.
class FoundWords {
 public:
  /// The form must outlive it.
  explicit FoundWords(const form::Form& form) : form_(&form) {}

  void add(const entries::Entry& entry, int record);

 private:
  friend class WordIndex;

  struct Sighting {
    text::Key key = 0;
    int record = 0;
    std::uint32_t start = 0;  // in `spellings_`
    store::WordUse use = store::WordUse::other;
  };

  void add_field(const entries::EntryField& field, bool is_in_text, int record);
  std::size_t add_words(std::string_view printed, store::WordUse use, int record,
                        text::Spaces spaces = text::Spaces::kept);

  const form::Form* form_;
  std::unordered_map<std::string, store::WordUse> use_by_label_;
  std::string folded_;
  std::vector<Sighting> sightings_;
  std::string spellings_;  // folded, each with a space after it
};

class WordIndex {
 public:
  /// In the order of the records.
  void add(const FoundWords& found);

  /// In the order of their spellings. They point into the index, to which no more may be added.
  std::vector<store::Word> finish();

 private:
  struct LastSighting {
    int record = 0;
    std::uint8_t uses = 0;  // a bit for each
  };
  struct Posting {
    std::uint32_t list = 0;  // a word has one for each use
    int record = 0;
  };

  text::KeyIndex numbers_;
  std::vector<std::string> spellings_;  // by word
  std::vector<LastSighting> last_;      // likewise
  std::deque<Posting> postings_;        // as they come, since each list lies elsewhere in memory
  std::vector<int> records_;            // of one list after another
};

}  // namespace listreader::app
