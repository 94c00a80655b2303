// HTML, as a browser without style sheets shows it.
#include "ingest/formats/typed/html.hpp"

#include "html/html.hpp"
#include "ingest/formats/readers.hpp"
#include "ingest/names.hpp"
#include "ingest/numbers.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

Part html_part(std::string_view tag) {
  if (is_among(tag, " head script style template nav select button svg rt rp ")) {
    return Part::hidden;
  }
  if (is_among(tag,
               " p br div li dt dd h1 h2 h3 h4 h5 h6 hr body table caption ul ol dl blockquote "
               "address center section article aside header footer main figure figcaption ")) {
    return Part::paragraph;
  }
  if (tag == "pre") return Part::verbatim;
  if (tag == "tr") return Part::row;
  return tag == "td" || tag == "th" ? Part::cell : Part::phrase;
}

bool mentions(std::string_view value, std::string_view word) {
  return value.find(word) != std::string_view::npos;
}

// Gives a parsed element's attributes as the XML parser does.
struct HtmlAttributes {
  html::HtmlNode node;

  std::string_view operator[](std::string_view name) const {
    const std::string_view value = node.attribute(name);
    return value.empty() && name == "type" ? node.attribute("epub:type") : value;
  }
};

class HtmlReader final : public XmlHandler {
 public:
  explicit HtmlReader(Flow& flow) : flow_(flow) {}

  void start(std::string_view element, Attributes attributes) override {
    enter(element, attributes);
  }

  template <typename AnyAttributes>
  void enter(std::string_view tag, const AnyAttributes& attributes) {
    // The marks of EPUB and of Project Gutenberg. What they hold is the page's number.
    const bool starts_page = mentions(attributes["type"], "pagebreak") ||
                             attributes["role"] == "doc-pagebreak" ||
                             mentions(attributes["class"], "pagenum");
    if (starts_page && mark_depth_ == 0) {
      number_ = attributes[attributes["title"].empty() ? "aria-label" : "title"];
      is_number_given_ = !number_.empty();
    }
    if (starts_page || mark_depth_ > 0) ++mark_depth_;
    const bool links_note = is_among(attributes["role"], " doc-noteref doc-backlink ") ||
                            attributes["type"] == "noteref";
    flow_.open(links_note ? Part::hidden : html_part(tag));
    if (tag == "ol" || tag == "ul") {
      const std::string_view style = attributes["type"].empty() ? "1" : attributes["type"];
      lists_.push_back({std::string(tag == "ol" ? style : ""),
                        whole_number_in(attributes["start"]).value_or(1)});
    } else if (tag == "li" && !lists_.empty() && !lists_.back().style.empty()) {
      auto& [style, next] = lists_.back();
      next = whole_number_in(attributes["value"]).value_or(next);
      flow_.label(list_number(next++, style) + '.');
    }
  }

  void end(std::string_view tag) override {
    flow_.close();
    if (tag == "ol" || tag == "ul") lists_.pop_back();
    if (tag == "li") flow_.label({});
    if (mark_depth_ > 0 && --mark_depth_ == 0) start_page();
  }

  void characters(std::string_view text) override {
    if (mark_depth_ == 0) return flow_.write(text);
    if (!is_number_given_) number_ += text;
  }

 private:
  struct List {
    std::string style;  // empty for bullets
    int next = 1;
  };

  // "[Pg 12]" is page 12.
  void start_page() {
    std::erase_if(number_, [](char byte) { return mentions("[]{}()", {&byte, 1}); });
    const std::string_view number = io::trim(number_);
    flow_.start_page(number.substr(number.find_last_of(" .") + 1));
  }

  Flow& flow_;
  std::vector<List> lists_;
  int mark_depth_ = 0;  // open elements from the one that marks a page
  std::string number_;
  bool is_number_given_ = false;
};

}  // namespace

void add_html(std::string_view utf8, std::string_view name, Flow& flow) {
  HtmlReader reader(flow);
  const html::HtmlDocument document(utf8, name);
  document.root().walk(
      [&](html::HtmlNode node) {
        if (!node.text().empty()) {
          reader.characters(node.text());
          return false;
        }
        reader.enter(node.tag(), HtmlAttributes{node});
        return true;
      },
      [&](html::HtmlNode node) { reader.end(node.tag()); });
}

// To HTML5, XHTML's <title/> and <span/> never end.
void add_web_page(const Input& input, Flow& flow) {
  const std::string start = input.start();
  const bool is_xhtml = mentions(start, "<?xml") || mentions(start, "w3.org/1999/xhtml");
  if (is_xhtml && is_well_formed(input)) {
    HtmlReader reader(flow);
    return parse_xml(input, reader);
  }
  add_html(input.encoding.empty()
               ? html::decode_html(input.read_all(kMaxWholeFileBytes), {}, input.name)
               : input.read_text(kMaxWholeFileBytes),
           input.name, flow);
}

std::vector<Leaf> read_html(const Input& input) {
  Flow flow(input);
  add_web_page(input, flow);
  return flow.take();
}

}  // namespace listreader::ingest
