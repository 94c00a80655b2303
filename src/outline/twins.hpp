// Finds what is worded like an answer but for one word, as "Company D" is like "Company A".
#pragma once

#include <map>
#include <optional>

#include "outline/candidates.hpp"

namespace listreader::outline {

class Twins {
 public:
  explicit Twins(const layout::Corpus& corpus) : corpus_(corpus) {}

  void add(const Candidate& answer, std::size_t kind);
  std::optional<std::size_t> kind_like(const Candidate& candidate) const;

 private:
  const layout::Corpus& corpus_;
  std::map<text::Key, std::size_t> kinds_;  // by pattern
};

}  // namespace listreader::outline
