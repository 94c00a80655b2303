#include "outline/heading_stops.hpp"

#include <gmock/gmock.h>

#include "form/form_file.hpp"

namespace listreader::outline {
namespace {

using testing::ElementsAre;

/// The value of each line, when the first `words` tokens are the answer for the first line.
std::vector<std::string> values_after_answer(std::string_view lines, layout::Index words) {
  const auto document = text::Document::from_text(lines);
  const std::array sources{layout::Source{&document}};
  const layout::Corpus corpus = layout::make_corpus(sources);
  const form::Form form = form::load_form("city-directory");
  const form::Schema schema(form, {});
  const std::array examples{
      Example{{corpus.lines[0].tokens, {0, words}}, schema.find("Heading.Locality")}};
  std::vector<Candidate> candidates;
  candidates.reserve(corpus.lines.size());
  for (const layout::Line& line : corpus.lines) candidates.push_back({line.tokens, line.tokens});
  stop_values({corpus, document, schema, {}, examples}, candidates);
  std::vector<std::string> values;
  values.reserve(candidates.size());
  for (const auto& [whole, value, has_cue] : candidates) {
    values.emplace_back(document.slice(
        {corpus.tokens[value.begin].range.begin, corpus.tokens[value.end - 1].range.end}));
  }
  return values;
}

TEST(HeadingStops, AValueEndsAtTheMarkThatEndsAnAnswer) {
  EXPECT_THAT(values_after_answer("Ashby, a town\nLong Marley, 240 souls", 1),
              ElementsAre("Ashby", "Long Marley"));
  EXPECT_THAT(values_after_answer("Ashby, Upper\nMarley, Lower", 2),
              ElementsAre("Ashby, Upper", "Marley, Lower"));
}

TEST(HeadingStops, ANoteIsLeftOutUnlessAnAnswerHasOne) {
  EXPECT_THAT(values_after_answer("Ashby\nMarley (near Ashby)", 1), ElementsAre("Ashby", "Marley"));
  EXPECT_THAT(values_after_answer("Ashby (Upper)\nMarley (Lower)", 2).back(),
              testing::HasSubstr("Lower"));
}

TEST(HeadingStops, ThatAListIsContinuedIsNeverPartOfIt) {
  EXPECT_THAT(values_after_answer("Ashby\nMarley -- Continued.\nMarley, Forts.\nMarley, East", 1),
              ElementsAre("Ashby", "Marley", "Marley", "Marley, East"));
}

}  // namespace
}  // namespace listreader::outline
