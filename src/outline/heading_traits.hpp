// What the model of headings sees of a candidate.
#pragma once

#include "outline/heading_model.hpp"
#include "outline/headings.hpp"
#include "outline/order.hpp"

namespace listreader::outline {

class TraitReader {
 public:
  TraitReader(const Book& book, std::span<const text::Record* const> entries,
              std::span<const Candidate> candidates);

  Sighting read(const Candidate& candidate, std::optional<std::size_t> section) const;
  /// Whether many candidates have just these words.
  bool recurs(layout::Run tokens) const;
  /// Whether the book has it in lower case over once for every `rarity` times that it has not.
  bool is_common(const layout::Word& word, std::uint32_t rarity = 2) const;

 private:
  struct Spelling {
    std::uint32_t lower_case = 0;
    std::uint32_t capitalised = 0;
  };

  void learn_affinities();
  text::Key wording_in_section(layout::Run tokens) const;
  void read_words(layout::Run tokens, Sighting& sighting) const;
  void read_list(const Candidate& candidate, Sighting& sighting) const;

  const Book& book_;
  const layout::Corpus& corpus_;
  std::span<const text::Record* const> entries_;
  std::span<const Candidate> candidates_;
  std::vector<Step> steps_;  // by entry
  text::KeyIndex words_;     // in lower case
  std::vector<Spelling> spellings_{1};
  text::KeyIndex wordings_;
  std::vector<std::uint32_t> recurrences_{0};
  text::KeyIndex stems_;
  std::vector<text::Key> affinities_;  // by stem
};

}  // namespace listreader::outline
