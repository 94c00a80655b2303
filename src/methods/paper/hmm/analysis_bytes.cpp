#include "methods/paper/hmm/analysis_bytes.hpp"

#include <algorithm>
#include <limits>

#include "io/compression.hpp"
#include "io/serialize.hpp"

namespace listreader::hmm {

template <typename Archive>
void serialize(Archive& archive, RecordTemplate& value) {
  archive(value.id, value.pattern, value.count, value.coverage, value.examples);
}

template <typename Archive>
void serialize(Archive& archive, FieldGroupTemplate& value) {
  archive(value.record_template, value.position, value.alternation, value.pattern, value.count,
          value.example);
}

template <typename Archive>
void serialize(Archive& archive, State& value) {
  archive(value.kind, value.syntactic_id, value.semantic, value.symbol, value.record_template,
          value.match_count, value.chain);
}

/// All but the records and the matches.
template <typename Archive>
void serialize(Archive& archive, Analysis& value) {
  archive(value.matching, value.conflates_lower_case, value.templates, value.field_groups,
          value.states, value.semantic_ids);
}

template <typename Archive>
void serialize(Archive& archive, PackedAnalysis::Part& value) {
  archive(value.range, value.records, value.lengths, value.steps);
}

namespace {

using Part = PackedAnalysis::Part;

constexpr std::size_t kPartRecords = 4096;

struct Packed {
  std::string tables;
  std::size_t match_count = 0;
  std::vector<Part> parts;

  template <typename Archive>
  void serialize(Archive& archive) {
    archive(tables, match_count, parts);
  }
};

/// Numbers that are nearly all small, at seven bits a byte.
struct Numbers {
  std::string bytes;
  std::size_t next = 0;

  void push(std::uint32_t number) {
    for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
  }
  std::uint32_t pop() {
    std::uint32_t number = 0;
    for (int shift = 0;; shift += 7) {
      const auto byte = static_cast<std::uint8_t>(bytes[next++]);
      number |= (byte & 0x7FU) << shift;
      if (byte < 0x80) return number;
    }
  }
};

/// States only rise within a record, so no step is negative.
Part pack_part(const Analysis& analysis, std::span<const FoundRecord> part) {
  Numbers records;
  Numbers lengths;
  Numbers steps;
  text::Offset end = part.front().range.begin;
  for (const FoundRecord& record : part) {
    records.push(record.range.begin - end);
    records.push(record.end_match - record.first_match);
    end = record.range.end;
    StateId state = 0;
    for (const Match& match : analysis.matches_of(record)) {
      lengths.push(match.range.size());
      steps.push(match.state - state);
      state = match.state;
    }
  }
  return {{part.front().range.begin, end},
          io::pack(records.bytes),
          io::pack(lengths.bytes),
          io::pack(steps.bytes)};
}

void unpack_part(const Part& part, Analysis& analysis) {
  Numbers records{io::unpack(part.records)};
  Numbers lengths{io::unpack(part.lengths)};
  Numbers steps{io::unpack(part.steps)};
  std::vector<Match>& matches = analysis.matches;
  for (text::Offset at = part.range.begin; at < part.range.end;) {
    const text::Offset begin = at += records.pop();
    const auto first = static_cast<std::uint32_t>(matches.size());
    const std::uint32_t end = first + records.pop();
    for (StateId state = 0; matches.size() < end; at = matches.back().range.end) {
      state += steps.pop();
      matches.push_back({{at, at + lengths.pop()}, state});
    }
    analysis.records.push_back(
        {{begin, at}, analysis.states[matches[first].state].record_template, first, end});
  }
}

}  // namespace

std::string to_bytes(const Analysis& analysis) {
  Packed packed{io::pack(io::to_bytes(analysis)), analysis.matches.size()};
  for (std::span<const FoundRecord> rest = analysis.records; !rest.empty();) {
    const std::size_t size = std::min(kPartRecords, rest.size());
    packed.parts.push_back(pack_part(analysis, rest.first(size)));
    rest = rest.subspan(size);
  }
  return io::to_bytes(packed);
}

PackedAnalysis::PackedAnalysis(std::string bytes) {
  auto packed = io::from_bytes<Packed>(std::move(bytes));
  analysis_ = io::from_bytes<Analysis>(io::unpack(packed.tables));
  match_count_ = packed.match_count;
  parts_ = std::move(packed.parts);
}

const Analysis& PackedAnalysis::around(text::Range range) {
  const std::span<const Part> wanted = overlapping(parts_, range);
  if (wanted.empty() || (wanted.data() == unpacked_.data() && wanted.size() == unpacked_.size()))
    return analysis_;
  analysis_.records.clear();
  analysis_.matches.clear();
  for (const Part& part : wanted) unpack_part(part, analysis_);
  unpacked_ = wanted;
  return analysis_;
}

Analysis PackedAnalysis::whole() && {
  analysis_.matches.reserve(match_count_);
  around({0, std::numeric_limits<text::Offset>::max()});
  return std::move(analysis_);
}

}  // namespace listreader::hmm
