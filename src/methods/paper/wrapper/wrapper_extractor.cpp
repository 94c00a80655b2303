#include "methods/paper/wrapper/wrapper_extractor.hpp"

#include <algorithm>
#include <map>

#include "form/label.hpp"
#include "methods/paper/wrapper/return_on_investment.hpp"
#include "outline/sections.hpp"
#include "text/range_union.hpp"

namespace listreader::wrapper {
namespace {

/// The answers that can teach a section of a record type; with no type, all of them.
std::vector<text::Answer> answers_of_type(std::vector<text::Answer> answers,
                                          const std::string& type) {
  std::erase_if(answers, [&](const text::Answer& answer) {
    return !type.empty() && std::ranges::any_of(answer.record.fields, [&](const auto& field) {
      return form::record_type_of(field.label) != type;
    });
  });
  return answers;
}

class WrapperExtractor final : public methods::Extractor {
 public:
  WrapperExtractor(const text::Document& document, const hmm::Analysis& analysis,
                   std::vector<text::Section> sections)
      : document_(document), analysis_(analysis), sections_(std::move(sections)) {
    WrapperExtractor::learn({});
  }

  void learn(const std::vector<text::Answer>& answers) override {
    answered_.clear();
    std::vector<text::Range> closed;
    for (const text::Answer& answer : answers) {
      closed.push_back(answer.record.range);
      if (!answer.record.fields.empty()) answered_.push_back(answer.record);
    }
    for (const text::Section& section : sections_) {
      if (section.excluded) closed.push_back(section.range);
    }
    const text::RangeUnion closed_text(std::move(closed));
    parts_.clear();
    for (const hmm::FoundRecord& found : analysis_.records) {
      const std::string type = record_type_at(found.range.begin);
      if (!parts_.contains(type)) {
        parts_.emplace(type, Part{{document_, analysis_, answers_of_type(answers, type)}});
      }
      parts_.at(type).add_open_words(analysis_.matches_of(found), closed_text);
    }
  }

  std::optional<methods::Question> next_question(const methods::Scope& scope) override {
    const text::RangeUnion skipped(scope.skipped);
    std::optional<methods::Question> question;
    double best_return = 0;
    for (const auto& [type, part] : parts_) {
      std::vector<Matches> candidates;
      std::ranges::copy_if(part.whole, std::back_inserter(candidates), [&](Matches record) {
        const text::Range range = range_of(record);
        return !skipped.overlaps(range) &&
               (scope.pages.empty() ||
                std::ranges::binary_search(scope.pages, document_.position(range.begin).page));
      });
      const auto best = best_investment(document_, analysis_, part.wrapper, candidates);
      if (!best || best->expected_return <= best_return) continue;
      best_return = best->expected_return;
      question = methods::Question{range_of(best->record)};
      const std::vector<text::Record> reading = part.wrapper.read_records({&best->record, 1});
      if (!reading.empty()) question->suggestion = reading.front().fields;
    }
    return question;
  }

  methods::Extraction extract() override {
    std::vector<text::Record> records = answered_;
    for (const auto& [type, part] : parts_) {
      std::ranges::move(part.wrapper.read_records(part.open), std::back_inserter(records));
    }
    std::ranges::sort(records, {}, &text::Record::range);
    return {std::move(records)};
  }

 private:
  /// The sections of one record type, which have labels of their own.
  struct Part {
    Wrapper wrapper;
    std::vector<Matches> whole;  // found records that no answer or excluded section touches
    std::vector<Matches> open;   // those, and what is left of the others

    void add_open_words(Matches words, const text::RangeUnion& closed) {
      if (!closed.overlaps(range_of(words))) {
        whole.push_back(words);
        open.push_back(words);
        return;
      }
      const auto is_closed = [&](const hmm::Match& word) { return closed.overlaps(word.range); };
      for (auto at = words.begin(); at != words.end();) {
        const auto first = std::find_if_not(at, words.end(), is_closed);
        at = std::find_if(first, words.end(), is_closed);
        if (first != at) open.emplace_back(first, at);
      }
    }
  };

  std::string record_type_at(text::Offset offset) const {
    const auto section = outline::section_at(sections_, offset);
    return section ? sections_[*section].record_type : "";
  }

  const text::Document& document_;
  const hmm::Analysis& analysis_;
  std::vector<text::Section> sections_;
  std::vector<text::Record> answered_;
  std::map<std::string, Part> parts_;  // by record type
};

}  // namespace

std::unique_ptr<methods::Extractor> make_wrapper_extractor(const text::Document& document,
                                                           const hmm::Analysis& analysis,
                                                           std::vector<text::Section> sections) {
  return std::make_unique<WrapperExtractor>(document, analysis, std::move(sections));
}

}  // namespace listreader::wrapper
