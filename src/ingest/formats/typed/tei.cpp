// TEI, as its source is printed: of an error and its correction, or an abbreviation and its
// expansion, the first is read.
#include "ingest/formats/readers.hpp"
#include "ingest/formats/typed/flow.hpp"
#include "ingest/names.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

// Their children are alternatives, with no text between them.
bool is_tei_choice(std::string_view element) { return is_among(element, " choice app subst "); }

Part tei_part(std::string_view element, std::string_view parent, Attributes attributes) {
  if (is_among(element, " teiheader facsimile standoff figdesc desc del rdg ex rt index ") ||
      (parent == "choice" && is_among(element, " corr reg expan "))) {
    return Part::hidden;
  }
  if (element == "note") {
    if (!attributes["resp"].empty() || attributes["type"] == "editorial") return Part::hidden;
    const bool is_inline = attributes["place"].empty()
                               ? is_among(parent, " bibl entry entryfree item person ")
                               : attributes["place"] == "inline";
    return is_inline ? Part::phrase : Part::aside;
  }
  if (is_among(element,
               " p ab head item l lg line div list entry entryfree person org place event msitem "
               "titlepart docimprint byline dateline trailer closer opener signed salute sp "
               "addrline biblstruct figure fw lb cb ") ||
      (element == "bibl" && is_among(parent, " listbibl div body "))) {
    return Part::paragraph;
  }
  if (element == "row") return Part::row;
  return element == "cell" ? Part::cell : Part::phrase;
}

class TeiReader final : public XmlHandler {
 public:
  explicit TeiReader(Flow& flow) : flow_(flow) {}

  void start(std::string_view element, Attributes attributes) override {
    Part part = tei_part(element, open_.back(), attributes);
    if (element == "lb" && (attributes["break"] == "no" || attributes["type"] == "inWord")) {
      flow_.continue_word();
      part = Part::phrase;
    }
    // An item's label is its sister.
    if (element == "item" && last_ended_ == "label") part = Part::phrase;
    if (element == "pb") flow_.start_page(attributes["n"], attributes["facs"]);
    if (element == "surface" && open_.back() == "sourceDoc") flow_.start_page(attributes["n"]);
    flow_.open(part);
    // Names and records are often marked up with no space between their parts.
    const bool is_next_part = !last_ended_.empty() && is_among(element, kTeiNameParts);
    if (is_next_part || element == "item" || element == "space") flow_.write(" ");
    if (element == "gap") flow_.write("[…]");
    last_ended_.clear();
    open_.emplace_back(element);
  }

  void end(std::string_view element) override {
    flow_.close();
    open_.pop_back();
    last_ended_ = element;
    if (element != "item") return;
    flow_.open(Part::paragraph);
    flow_.close();
  }

  void characters(std::string_view text) override {
    if (!io::trim(text).empty()) last_ended_.clear();
    if (!is_tei_choice(open_.back())) flow_.write(text);
  }

 private:
  static constexpr std::string_view kTeiNameParts =
      " note forename surname rolename persname placename occupation residence birth death ";

  Flow& flow_;
  std::vector<std::string> open_{""};
  std::string last_ended_;  // if no text has come since
};

}  // namespace

std::vector<Leaf> read_tei(const Input& input) {
  Flow flow(input);
  TeiReader reader(flow);
  parse_xml(input, reader);
  return flow.take();
}

}  // namespace listreader::ingest
