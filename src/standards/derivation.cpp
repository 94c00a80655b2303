// Viterbi's algorithm over the edits of a channel. A cell is a place in the source, a place in what
// is seen, and a Cutting; where a word of the source ends, each cell leads to one that is `whole`.
#include <algorithm>

#include "standards/channel.hpp"

namespace listreader::standards {
namespace {

struct Cell {
  float score = kImpossible;
  Edit edit;  // the last on the best way here
};

// One for each Cutting, and then one for before the first symbol of a word.
using Cells = std::array<Cell, 4>;
constexpr std::size_t kBetweenWords = 3;

constexpr std::size_t kMostAdded = 3;
constexpr float kLikeliestMisreading = -4;
constexpr std::pair<std::uint8_t, std::uint8_t> kMisreadSizes[] = {
    {1, 1}, {1, 0}, {0, 1}, {1, 2}, {2, 1}};

std::size_t state_after(const Edit& edit) {
  if (edit.kind == Edit::Kind::end_word) return kBetweenWords;
  if (edit.kind == Edit::Kind::drop) return static_cast<std::size_t>(Cutting::dropped);
  return static_cast<std::size_t>(edit.before == Cutting::whole ? Cutting::whole : Cutting::kept);
}

class Search {
 public:
  Search(const Channel& channel, const Channel::Source& source, const Letters& seen, float least)
      : channel_(channel), source_(source), letters_(*source.letters), seen_(seen), least_(least) {
    cells_.assign((letters_.size() + 1) * (seen.size() + 1), {});
    cells(0, 0)[kBetweenWords].score = 0;
    for (std::size_t at = 0; at <= letters_.size(); ++at) {
      for (std::size_t seen_at = 0; seen_at <= seen.size(); ++seen_at) leave(at, seen_at);
    }
  }

  float score() { return cells(letters_.size(), seen_.size())[kBetweenWords].score; }

  std::vector<Edit> edits() {
    std::vector<Edit> edits;
    const Cell* cell = &cells(letters_.size(), seen_.size())[kBetweenWords];
    while (cell != &cells(0, 0)[kBetweenWords]) {
      const Edit& edit = edits.emplace_back(cell->edit);
      const bool is_between = edit.kind != Edit::Kind::end_word && letters_.starts_word(edit.at);
      cell =
          &cells(edit.at,
                 edit.seen_at)[is_between ? kBetweenWords : static_cast<std::size_t>(edit.before)];
    }
    std::ranges::reverse(edits);
    return edits;
  }

 private:
  Cells& cells(std::size_t at, std::size_t seen_at) {
    return cells_[at * (seen_.size() + 1) + seen_at];
  }

  void leave(std::uint8_t at, std::uint8_t seen_at) {
    // What is seen can only be longer by misreadings, of which there are few.
    if (seen_.size() - seen_at > letters_.size() - at + kMostAdded) return;
    const Cells& here = cells(at, seen_at);
    for (const Cutting cutting : {Cutting::whole, Cutting::kept, Cutting::dropped}) {
      const float score = here[static_cast<std::size_t>(cutting)].score;
      if (score < least_) continue;
      if (letters_.starts_word(at)) {
        follow(score, {Edit::Kind::end_word, cutting, at, 0, seen_at, 0});
      } else {
        follow_symbol(score, cutting, at, seen_at);
      }
    }
    if (here[kBetweenWords].score >= least_) {
      follow_symbol(here[kBetweenWords].score, Cutting::whole, at, seen_at);
    }
  }

  void follow_symbol(float score, Cutting cutting, std::uint8_t at, std::uint8_t seen_at) {
    const bool is_equal = at < letters_.size() && seen_at < seen_.size() &&
                          letters_.symbols[at] == seen_.symbols[seen_at];
    if (is_equal) follow(score, {Edit::Kind::keep, cutting, at, 1, seen_at, 1});
    follow(score, {Edit::Kind::drop, cutting, at, 1, seen_at, 0});
    if (score + kLikeliestMisreading < least_) return;
    for (const auto& [size, seen_size] : kMisreadSizes) {
      if ((size == 2 && letters_.starts_word(at + 1)) || (is_equal && size == seen_size)) continue;
      follow(score, {Edit::Kind::misread, cutting, at, size, seen_at, seen_size});
    }
  }

  void follow(float score, const Edit& edit) {
    const std::size_t at = edit.at + edit.size;
    const std::size_t seen_at = edit.seen_at + edit.seen_size;
    if (at > letters_.size() || seen_at > seen_.size()) return;
    const bool stays_between = edit.size == 0 && letters_.starts_word(at);
    Cell& next = cells(at, seen_at)[stays_between ? kBetweenWords : state_after(edit)];
    if (score <= next.score) return;
    score += channel_.score(source_, seen_, edit);
    if (score > next.score) next = {score, edit};
  }

  const Channel& channel_;
  const Channel::Source& source_;
  const Letters& letters_;
  const Letters& seen_;
  float least_;
  static thread_local inline std::vector<Cells> cells_;
};

}  // namespace

std::vector<Edit> Channel::derive(const Source& source, const Letters& seen, float least) const {
  Search search(*this, source, seen, least);
  return search.score() < least ? std::vector<Edit>() : search.edits();
}

}  // namespace listreader::standards
