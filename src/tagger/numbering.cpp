#include "tagger/numbering.hpp"

#include <algorithm>

namespace listreader::tagger {

/// The current subscript of each node of the form that a record has reached.
class Numbering::Counters {
 public:
  explicit Counters(const Numbering& numbering) : numbering_(numbering) {}

  int subscript(Label label, std::size_t depth) const {
    const std::size_t node = numbering_.nodes_[label][depth];
    for (const auto& [filled, subscripts] : filled_) {
      const std::vector<std::size_t>& nodes = numbering_.nodes_[filled];
      if (depth < nodes.size() && nodes[depth] == node) return subscripts[depth];
    }
    return 0;
  }

  /// The subscripts of a label if nothing goes up, or if the step at `depth` does.
  std::vector<int> place(Label label, std::size_t depth) const {
    std::vector<int> subscripts(numbering_.nodes_[label].size(), 1);
    for (std::size_t at = 1; at < subscripts.size() && (depth == 0 || at <= depth); ++at) {
      subscripts[at] = std::max(subscript(label, at) + (at == depth ? 1 : 0), 1);
    }
    return subscripts;
  }

  bool is_taken(Label label) const { return filled_.contains(label); }

  /// Forgets the fields of any group that this one opens anew.
  void fill(Label label, const std::vector<int>& subscripts) {
    const std::vector<std::size_t>& nodes = numbering_.nodes_[label];
    std::erase_if(filled_, [&](const auto& other) {
      const std::vector<std::size_t>& others = numbering_.nodes_[other.first];
      for (std::size_t at = 0;
           at < std::min(nodes.size(), others.size()) && nodes[at] == others[at]; ++at) {
        if (subscripts[at] != other.second[at]) return true;
      }
      return false;
    });
    filled_[label] = subscripts;
  }

 private:
  const Numbering& numbering_;
  std::map<Label, std::vector<int>> filled_;
};

Numbering::Numbering(const Labels& labels)
    : labels_(labels), steps_(labels.size()), nodes_(labels.size()) {
  std::map<std::string, std::size_t> nodes;
  for (Label label = 1; label < labels.size(); ++label) {
    steps_[label] = form::parse_label(labels[label].name);
    std::string path;
    for (const form::Step& step : steps_[label]) {
      path += step.name + '.';
      nodes_[label].push_back(nodes.try_emplace(path, nodes.size()).first->second);
    }
  }
  repeats_.resize(nodes.size());
}

void Numbering::learn(std::span<const std::string> labels) {
  Counters counters(*this);
  Label previous = kRecord;
  for (const std::string& name : labels) {
    const Label label = labels_.find(form::without_subscripts(name));
    if (label == kRecord) continue;
    std::vector<int> subscripts;
    for (const form::Step& step : form::parse_label(name)) subscripts.push_back(step.subscript);
    const std::vector<int> unchanged = counters.place(label, 0);
    std::size_t depth = 0;
    for (std::size_t at = subscripts.size(); at-- > 1;) {
      if (subscripts[at] > unchanged[at]) depth = at;
      if (subscripts[at] > 1) repeats_[nodes_[label][at]] = true;
    }
    const bool is_taken = counters.is_taken(label);
    for (const Key key : {mix(is_taken, label, previous), mix(is_taken, label)}) {
      votes_[key].resize(subscripts.size());
      ++votes_[key][depth];
    }
    counters.fill(label, subscripts);
    previous = label;
  }
}

std::size_t Numbering::repeated_depth(Label previous, Label label, bool is_taken) const {
  const std::vector<std::size_t>& nodes = nodes_[label];
  for (const Key key : {mix(is_taken, label, previous), mix(is_taken, label)}) {
    const auto found = votes_.find(key);
    if (found == votes_.end()) continue;
    const Votes& votes = found->second;
    const auto most = std::max_element(votes.begin() + (is_taken ? 1 : 0), votes.end());
    if (most != votes.end() && *most > 0) return static_cast<std::size_t>(most - votes.begin());
    if (previous == label) break;
  }
  if (!is_taken) return 0;
  if (previous == label) return nodes.size() - 1;
  for (std::size_t depth = 1; depth < nodes.size(); ++depth) {
    if (repeats_[nodes[depth]]) return depth;
  }
  return 1;
}

std::vector<std::string> Numbering::number(std::span<const TaggedField> fields) const {
  Counters counters(*this);
  std::vector<std::string> names;
  Label previous = kRecord;
  for (const TaggedField& field : fields) {
    const std::size_t depth = repeated_depth(previous, field.label, counters.is_taken(field.label));
    const std::vector<int> subscripts = counters.place(field.label, depth);
    counters.fill(field.label, subscripts);
    previous = field.label;
    if (std::ranges::max(subscripts) == 1) {
      names.push_back(labels_[field.label].name);
      continue;
    }
    std::vector<form::Step> steps = steps_[field.label];
    for (std::size_t at = 0; at < steps.size(); ++at) steps[at].subscript = subscripts[at];
    names.push_back(form::format_label(steps));
  }
  return names;
}

}  // namespace listreader::tagger
