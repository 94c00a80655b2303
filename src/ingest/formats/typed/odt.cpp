// OpenDocument text, zipped or flat. Page breaks and the look of a list's numbers are in styles.
#include <algorithm>
#include <map>
#include <set>

#include "ingest/formats/readers.hpp"
#include "ingest/formats/typed/flow.hpp"
#include "ingest/formats/typed/package.hpp"
#include "ingest/names.hpp"
#include "ingest/numbers.hpp"

namespace listreader::ingest {
namespace {

Part odt_part(std::string_view element) {
  if (is_among(element, " p h line-break ")) return Part::paragraph;
  if (is_among(element,
               " meta settings scripts master-styles tracked-changes annotation note-citation "
               "binary-data desc title ruby-text number index-title-template ")) {
    return Part::hidden;
  }
  if (element == "tab") return Part::tab;
  if (is_among(element, " note text-box ")) return Part::aside;
  if (element == "table-row") return Part::row;
  return is_among(element, " table-cell covered-table-cell ") ? Part::cell : Part::phrase;
}

class OdtReader final : public XmlHandler {
 public:
  explicit OdtReader(Flow& flow) : flow_(flow) {}

  void start(std::string_view element, Attributes attributes) override {
    const std::string style(attributes["style-name"]);
    if (is_among(element, " p h table ") && page_starters_.contains(style)) flow_.start_page();
    flow_.open(odt_part(element));
    if (element == "s") flow_.write(" ");
    if (element == "style" || element == "list-style") style_ = attributes["name"];
    if (attributes["break-before"] == "page") page_starters_.insert(style_);
    if (element.starts_with("list-level-style-")) describe_level(attributes);
    if (element == "list") open_list(style, attributes);
    if (element == "list-item" && !lists_.empty()) count_item(attributes["start-value"]);
  }

  void end(std::string_view element) override {
    flow_.close();
    if (element == "list") lists_.pop_back();
    if (element == "list-item") flow_.label({});
  }

  void characters(std::string_view text) override { flow_.write(text); }

 private:
  struct Level {
    std::string prefix;
    std::string format;
    std::string suffix;  // or the bullet
    int start = 1;
    int next = 1;
  };

  void describe_level(Attributes attributes) {
    const std::string_view format = attributes["num-format"];
    levels_[{style_, whole_number_in(attributes["level"]).value_or(1)}] = {
        std::string(attributes["num-prefix"]), std::string(format),
        format.empty() ? bullet_label(attributes["bullet-char"])
                       : std::string(attributes["num-suffix"]),
        whole_number_in(attributes["start-value"]).value_or(1)};
  }

  Level& level() { return levels_[{lists_.back(), static_cast<int>(lists_.size())}]; }

  void open_list(const std::string& style, Attributes attributes) {
    lists_.push_back(style.empty() && !lists_.empty() ? lists_.back() : style);
    if (attributes["continue-numbering"] != "true" && attributes["continue-list"].empty()) {
      level().next = level().start;
    }
  }

  void count_item(std::string_view start) {
    Level& own = level();
    if (own.format.empty()) return flow_.label(own.suffix);
    own.next = whole_number_in(start).value_or(own.next);
    flow_.label(own.prefix + list_number(own.next++, own.format) + own.suffix);
  }

  Flow& flow_;
  std::string style_;  // that is being defined
  std::set<std::string> page_starters_;
  std::map<std::pair<std::string, int>, Level> levels_;  // by style and depth
  std::vector<std::string> lists_;                       // the styles of the open ones
};

}  // namespace

std::vector<Leaf> read_odt(const Input& input) {
  Flow flow(input);
  OdtReader reader(flow);
  if (io::is_archive(input.start())) {
    const Package package(input);
    if (package.has("styles.xml")) parse_xml(package.member("styles.xml"), reader);
    parse_xml(package.member("content.xml"), reader);
  } else {
    parse_xml(input, reader);
  }
  return flow.take();
}

}  // namespace listreader::ingest
