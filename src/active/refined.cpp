#include "active/refined.hpp"

#include <algorithm>

#include "active/refined_lessons.hpp"
#include "active/refined_questions.hpp"
#include "active/refined_records.hpp"
#include "tagger/furniture.hpp"

namespace listreader::active {
namespace {

using tagger::Index;
using tagger::Run;

constexpr int kQuestionTokens = 20000;  // read to choose a question

class Refined : public RefinedExtractor {
 public:
  Refined(const text::Document& document, Background background)
      : document_(document), background_(std::move(background)) {
    if (background_.sections.empty()) background_.sections.push_back({document.whole()});
  }

  void learn(const std::vector<text::Answer>& answers) override {
    answers_ = answers;
    tagger_.reset();
  }

  std::optional<Question> next_question(const Scope& scope) override {
    train();
    std::vector<bool> closed = answered_tokens();
    for (const text::Range range : scope.skipped) {
      const Run tokens = corpus_.tokens_in(0, range);
      std::fill_n(closed.begin() + tokens.begin, tokens.size(), true);
    }
    std::vector<Run> runs;
    for (const int page : scope.pages) {
      const Run tokens = corpus_.tokens_in(0, document_.page_range(page));
      if (!runs.empty() && runs.back().end == tokens.begin) {
        runs.back().end = tokens.end;
      } else {
        runs.push_back(tokens);
      }
    }
    if (scope.pages.empty()) runs = {corpus_.sources[0]};
    const auto readings =
        tagger_->read(tagger::sample_of(corpus_, runs, kQuestionTokens, answers_.size()));
    const auto best = best_question(corpus_, lessons_, readings, closed);
    if (!best) return std::nullopt;
    text::Record record = maker_->make(*best);
    return Question{record.range, std::move(record.fields)};
  }

  std::vector<text::Record> extract() override {
    train();
    const std::vector<bool> answered = answered_tokens();
    std::vector<text::Record> records;
    for (const tagger::Reading& reading : tagger_->read({corpus_.sources.data(), 1})) {
      for (const tagger::TaggedRecord& record : reading.records) {
        if (!answered[record.fields[0].tokens.begin]) records.push_back(maker_->make(record));
      }
    }
    for (const text::Answer& answer : answers_) {
      if (!answer.record.fields.empty()) records.push_back(answer.record);
    }
    std::ranges::sort(records, {}, &text::Record::range);
    return records;
  }

  std::optional<double> estimated_accuracy() override { return std::nullopt; }

  bool resembles_series() override { return !background_.series.empty(); }

 private:
  std::vector<bool> answered_tokens() const {
    std::vector<bool> answered(corpus_.tokens.size());
    for (const text::Answer& answer : answers_) {
      const Run tokens = corpus_.tokens_in(0, answer.record.range);
      std::fill_n(answered.begin() + tokens.begin, tokens.size(), true);
    }
    return answered;
  }

  void train() {
    if (tagger_) return;
    std::vector<AnsweredSource> answered{{&document_, &answers_}};
    for (const Excerpt& excerpt : background_.series) {
      answered.push_back({&excerpt.document, &excerpt.answers});
    }
    std::vector<tagger::Source> sources;
    for (const auto& [document, answers] : answered) {
      sources.push_back({document, tagger::find_furniture(*document, *answers)});
    }
    if (sources_.empty() || sources[0].furniture != sources_[0].furniture) {
      sources_ = sources;
      corpus_ = tagger::make_corpus(sources_);
    }
    lessons_ = make_lessons(corpus_, answered, background_.sections);
    maker_.emplace(corpus_, lessons_.labels, answered);
    tagger_.emplace(corpus_, lessons_);
  }

  const text::Document& document_;
  Background background_;
  std::vector<text::Answer> answers_;
  std::vector<tagger::Source> sources_;
  tagger::Corpus corpus_;
  tagger::Lessons lessons_;
  std::optional<RecordMaker> maker_;
  std::optional<tagger::Tagger> tagger_;
};

}  // namespace

std::unique_ptr<RefinedExtractor> make_refined_extractor(const text::Document& document,
                                                         Background background) {
  return std::make_unique<Refined>(document, std::move(background));
}

}  // namespace listreader::active
