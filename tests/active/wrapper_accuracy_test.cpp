#include <gtest/gtest.h>

#include "active/evaluation.hpp"
#include "active/wrapper_extractor.hpp"
#include "form/answer_file.hpp"
#include "io/charset.hpp"
#include "support/paths.hpp"

namespace listreader::active {
namespace {

/// On the pages that have gold records.
double hmm_area_under_curve(const std::filesystem::path& book) {
  const auto document = text::Document::from_text(io::read_text(book / "pages.txt"));
  Gold gold{form::read_answers(io::read_text(book / "gold.jsonl"), "gold", document, {}).records};
  for (const text::Record& record : gold.records) {
    gold.pages.push_back(document.position(record.range.begin).page);
  }
  const hmm::Analysis analysis = hmm::analyse(document);
  const auto extractor = make_wrapper_extractor(document, analysis);
  return area_under(learning_curve("hmm", *extractor, document, gold)).f1;
}

TEST(WrapperExtractor, ReachesThePapersAccuracyOnARegisterAndAGenealogy) {
  const auto books = test::shared_path("corpus/labelled");
  if (!books) GTEST_SKIP() << "the measurement data is absent";
  EXPECT_GT(hmm_area_under_curve(*books / "auburn-vital-records"), 79.2);
  EXPECT_GT(hmm_area_under_curve(*books / "stephens-family-ocr"), 52.5);
}

}  // namespace
}  // namespace listreader::active
