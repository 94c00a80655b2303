#include "outline/twins.hpp"

namespace listreader::outline {
namespace {

constexpr layout::Index kLongestTwin = 5;  // tokens

/// Each leaves out one token, and keeps a word. Without line breaks, entries end alike too.
std::vector<text::Key> patterns_of(const layout::Corpus& corpus, layout::Run tokens) {
  std::vector<text::Key> patterns;
  if (tokens.size() > kLongestTwin || corpus.line(tokens.begin).is_unbroken) return patterns;
  for (layout::Index open = tokens.begin; open < tokens.end; ++open) {
    text::Key pattern = 0;
    bool has_word = false;
    for (layout::Index at = tokens.begin; at < tokens.end; ++at) {
      pattern = text::mix(pattern, at == open ? 0 : corpus.tokens[at].word + 1);
      has_word |= at != open && corpus.word(at).length > 3 && !is_numbering(corpus, at);
    }
    if (has_word) patterns.push_back(pattern);
  }
  return patterns;
}

}  // namespace

void Twins::add(const Candidate& answer, std::size_t kind) {
  for (const text::Key pattern : patterns_of(corpus_, answer.whole)) kinds_.emplace(pattern, kind);
}

std::optional<std::size_t> Twins::kind_like(const Candidate& candidate) const {
  for (const text::Key pattern : patterns_of(corpus_, candidate.whole)) {
    if (const auto found = kinds_.find(pattern); found != kinds_.end()) return found->second;
  }
  return std::nullopt;
}

}  // namespace listreader::outline
