#include "dense_hmm.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <sstream>

namespace listreader::hmm {
namespace {

/// A syntactic ID in pieces, such as 1A2, 1A5 and then 2, 1, 3.
struct ParsedId {
  std::string record;
  std::string field_group;
  int position = 0;
  std::vector<int> rest;
};

ParsedId parse_id(const std::string& id) {
  std::istringstream pieces(id);
  ParsedId parsed;
  std::getline(pieces, parsed.record, '.');
  std::getline(pieces, parsed.field_group, '.');
  parsed.position = std::stoi(parsed.field_group);
  for (std::string piece; std::getline(pieces, piece, '.');) {
    parsed.rest.push_back(std::stoi(piece));
  }
  return parsed;
}

/// The paper's deletion constraint.
bool may_follow(const ParsedId& first, const ParsedId& second) {
  if (first.record != second.record) return false;
  if (first.field_group != second.field_group) return first.position < second.position;
  return first.rest < second.rest;
}

/// The states that follow a word with nothing deleted, where kRecordDelimiter is any of its kinds.
std::vector<StateId> adjacent_to(const Structure& structure, const Chain& chain,
                                 std::uint32_t word) {
  if (word + 1 < chain.end) return {word_state(word + 1)};
  std::vector<StateId> states;
  for (const Chain& next : structure.chains) {
    if (next.record_template == chain.record_template && next.position == chain.position + 1) {
      states.push_back(word_state(next.begin));
    }
  }
  if (chain.ends_record) states.push_back(kRecordDelimiter);
  return states;
}

void add_record_level(const Model& model, std::vector<std::vector<double>>& counts) {
  const Structure& structure = model.structure;
  std::vector<ParsedId> ids;
  for (const Chain& chain : structure.chains) {
    for (auto word = chain.begin; word < chain.end; ++word) {
      ids.push_back(parse_id(syntactic_id(chain, structure.words[word])));
    }
  }
  const double deletion = std::exp(model.transitions.deletion);
  for (const Chain& chain : structure.chains) {
    for (auto word = chain.begin; word < chain.end; ++word) {
      std::vector<double>& own = counts[word_state(word)];
      std::vector<double>& inserted = counts[insertion_state(word)];
      own[kRecordDelimiter] = deletion;
      for (std::uint32_t other = 0; other < ids.size(); ++other) {
        if (may_follow(ids[word], ids[other])) own[word_state(other)] = deletion;
      }
      int weight = structure.words[word].in_delimiter ? 2 : 1;
      if (structure.words[word].symbol == text::kNewlineSymbol) weight = 3;
      for (const StateId next : adjacent_to(structure, chain, word)) {
        own[next] = inserted[next] = 1;
        if (next == kRecordDelimiter) {
          weight = 3;
        } else if (structure.words[word_of(next)].in_delimiter) {
          weight = std::max(weight, 2);
        }
      }
      own[insertion_state(word)] = weight / 30.0;
      inserted[insertion_state(word)] = 1;
    }
  }
}

}  // namespace

DenseHmm::DenseHmm(const Model& model) {
  const std::size_t size = word_state(model.structure.words.size());
  const Transitions& moves = model.transitions;
  transitions.assign(size, std::vector<double>(size));
  add_record_level(model, transitions);
  for (std::vector<double>& row : std::span(transitions).subspan(kPageLevelStates)) {
    const double total = std::reduce(row.begin(), row.end());
    for (double& count : row) count /= total;
  }
  transitions[kPageBeginning][kNonList] = std::exp(moves.beginning_to_non_list);
  transitions[kPageBeginning][kRecordDelimiter] = std::exp(moves.beginning_to_delimiter);
  transitions[kNonList][kNonList] = std::exp(moves.non_list_to_non_list);
  transitions[kNonList][kRecordDelimiter] = std::exp(moves.non_list_to_delimiter);
  transitions[kNonList][kPageEnding] = std::exp(moves.non_list_to_ending);
  transitions[kRecordDelimiter][kNonList] = std::exp(moves.closing_to_non_list);
  transitions[kRecordDelimiter][kPageEnding] = std::exp(moves.closing_to_ending);
  transitions[kPageEnding][kPageEnding] = 1;
  for (std::vector<double>& row : transitions) {
    for (std::size_t chain = 0; chain < moves.opening.size(); ++chain) {
      row[word_state(model.structure.chains[chain].begin)] +=
          row[kRecordDelimiter] * std::exp(moves.opening[chain]);
    }
    row[kRecordDelimiter] *= std::exp(moves.closing);
  }

  emissions.assign(size, std::vector<double>(model.emissions.words.size()));
  for (std::size_t seen = 0; seen < model.emissions.words.size(); ++seen) {
    emissions[kNonList][seen] = std::exp(model.emissions.non_list[seen]);
    emissions[kRecordDelimiter][seen] = std::exp(model.emissions.record_delimiter[seen]);
    for (std::uint32_t word = 0; word < model.structure.words.size(); ++word) {
      emissions[word_state(word)][seen] = std::exp(model.emissions.words[seen][word]);
      emissions[insertion_state(word)][seen] = std::exp(model.emissions.insertion[seen]);
    }
  }
}

double DenseHmm::best_score(std::span<const Observation> page) const {
  const std::size_t size = transitions.size();
  std::vector<double> best(size);
  best[kPageBeginning] = 1;
  const auto best_into = [&](std::size_t to) {
    double most = 0;
    for (std::size_t from = 0; from < size; ++from) {
      most = std::max(most, best[from] * transitions[from][to]);
    }
    return most;
  };
  double log_scale = 0;
  for (const Observation seen : page) {
    std::vector<double> next(size);
    for (std::size_t to = 0; to < size; ++to) next[to] = best_into(to) * emissions[to][seen];
    const double scale = std::ranges::max(next);
    for (std::size_t to = 0; to < size; ++to) best[to] = next[to] / scale;
    log_scale += std::log(scale);
  }
  return log_scale + std::log(best_into(kPageEnding));
}

double DenseHmm::score(std::span<const Observation> page, std::span<const StateId> path) const {
  double sum = 0;
  StateId from = kPageBeginning;
  for (std::size_t at = 0; at < page.size(); from = path[at++]) {
    sum += std::log(transitions[from][path[at]] * emissions[path[at]][page[at]]);
  }
  return sum + std::log(transitions[from][kPageEnding]);
}

}  // namespace listreader::hmm
