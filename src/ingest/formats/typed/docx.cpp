// Word's DOCX, as it reads with its tracked changes accepted. Word keeps the numbers of a list out
// of the text, so they are counted here.
#include <algorithm>
#include <array>
#include <map>

#include "ingest/formats/readers.hpp"
#include "ingest/formats/typed/flow.hpp"
#include "ingest/formats/typed/package.hpp"
#include "ingest/names.hpp"
#include "ingest/numbers.hpp"

namespace listreader::ingest {
namespace {

constexpr int kWordLevels = 9;

int word_level(std::string_view level) {
  return std::clamp(whole_number_in(level).value_or(0), 0, kWordLevels - 1);
}

// Reads numbering.xml, and then counts the items of each list.
class WordNumbering final : public XmlHandler {
 public:
  void start(std::string_view element, Attributes attributes) override {
    const std::string value(attributes["val"]);
    if (element == "abstractNum") scheme_ = attributes["abstractNumId"];
    if (element == "num") list_ = attributes["numId"];
    if (element == "abstractNumId") scheme_ = lists_[list_].scheme = value;
    if (element == "lvl" || element == "lvlOverride") level_ = word_level(attributes["ilvl"]);
    Level& level = schemes_[scheme_][level_];
    if (element == "start") level.start = whole_number_in(value).value_or(1);
    if (element == "numFmt") level.format = value;
    if (element == "lvlText") level.pattern = value;
    if (element == "pStyle") styles_[value] = {scheme_, level_};
    if (element == "startOverride") lists_[list_].restarts[level_] = whole_number_in(value);
  }

  // A paragraph is in the list that it names, or else in that of its style.
  std::string next_label(const std::string& list, int level, const std::string& style) {
    if (list.empty()) {
      const auto styled = styles_.find(style);
      return styled == styles_.end() ? "" : count(styled->second.first, styled->second.second, {});
    }
    const auto named = lists_.find(list);
    if (named == lists_.end()) return {};
    return count(named->second.scheme, level, std::exchange(named->second.restarts[level], {}));
  }

 private:
  struct Level {
    std::string format;
    std::string pattern;  // such as "%1.%2)"
    int start = 1;
    std::optional<int> last;
  };
  struct List {
    std::string scheme;
    std::array<std::optional<int>, kWordLevels> restarts;
  };

  std::string count(const std::string& scheme, int depth, std::optional<int> restart) {
    static const std::map<std::string, std::string> kStyles = {
        {"lowerRoman", "i"}, {"upperRoman", "I"}, {"lowerLetter", "a"}, {"upperLetter", "A"}};
    auto& levels = schemes_[scheme];
    Level& own = levels[depth];
    if (own.format == "bullet") return bullet_label(own.pattern);
    own.last = restart.value_or(own.last.value_or(own.start - 1) + 1);
    std::string label = own.pattern;
    for (int at = 0; at < kWordLevels; ++at) {
      Level& level = levels[at];
      if (at > depth) level.last.reset();
      const std::size_t place = label.find(fmt::format("%{}", at + 1));
      if (place == std::string::npos) continue;
      const auto style = kStyles.find(level.format);
      const std::string number = list_number(level.last.value_or(level.start),
                                             style == kStyles.end() ? "" : style->second);
      label.replace(place, 2, level.format == "none" ? "" : number);
    }
    return label;
  }

  std::map<std::string, std::array<Level, kWordLevels>> schemes_;
  std::map<std::string, List> lists_;
  std::map<std::string, std::pair<std::string, int>> styles_;  // each one's scheme and level
  std::string scheme_;
  std::string list_;
  int level_ = 0;
};

Part docx_part(std::string_view element) {
  if (is_among(element, " p br cr ")) return Part::paragraph;
  if (is_among(element, " del movefrom fallback tabs rt ")) return Part::hidden;
  if (is_among(element, " tab ptab ")) return Part::tab;
  if (element == "txbxContent") return Part::aside;
  if (element == "tr") return Part::row;
  return element == "tc" ? Part::cell : Part::phrase;
}

class DocxReader final : public XmlHandler {
 public:
  DocxReader(Flow& flow, WordNumbering& numbering) : flow_(flow), numbering_(numbering) {}

  void start(std::string_view element, Attributes attributes) override {
    flow_.open(docx_part(element));
    in_text_ = element == "t";
    const std::string_view value = attributes["val"];
    if (element == "pPrChange") in_properties_ = false;
    if (element == "p") {
      in_properties_ = true;
      list_ = style_ = "";
      level_ = 0;
      flow_.label({});
    }
    if (element == "numId" && in_properties_) list_ = value;
    if (element == "ilvl" && in_properties_) level_ = word_level(value);
    if (element == "pStyle" && in_properties_) style_ = value;
    if (element == "noBreakHyphen") flow_.write("-");
    if ((element == "br" && attributes["type"] == "page") ||
        (element == "pageBreakBefore" && !is_among(value, " 0 false off "))) {
      flow_.start_page();
    }
  }

  void end(std::string_view element) override {
    in_text_ = false;
    flow_.close();
    if (element == "pPr" && !(list_.empty() && style_.empty())) {
      flow_.label(
          numbering_.next_label(std::exchange(list_, {}), level_, std::exchange(style_, {})));
    }
  }

  void characters(std::string_view text) override {
    if (in_text_) flow_.write(text);
  }

 private:
  Flow& flow_;
  WordNumbering& numbering_;
  std::string list_;
  std::string style_;
  int level_ = 0;
  bool in_properties_ = false;  // and not in the record of what they were before a change
  bool in_text_ = false;
};

}  // namespace

std::vector<Leaf> read_docx(const Input& input) {
  const Package package(input);
  WordNumbering numbering;
  if (package.has("word/numbering.xml")) parse_xml(package.member("word/numbering.xml"), numbering);
  Flow flow(input);
  DocxReader reader(flow, numbering);
  // Word on the web gives the main part the second name.
  const bool is_from_web = package.has("word/document2.xml");
  parse_xml(package.member(is_from_web ? "word/document2.xml" : "word/document.xml"), reader);
  return flow.take();
}

}  // namespace listreader::ingest
