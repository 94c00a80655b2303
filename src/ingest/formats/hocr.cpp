// hOCR. It is streamed as XML, which most of it is; a file that is not well-formed is parsed as
// HTML5, a page at a time. Both ways feed one reader.
#include <algorithm>
#include <array>
#include <utility>

#include "ingest/formats/hocr_html.hpp"
#include "ingest/formats/readers.hpp"
#include "ingest/numbers.hpp"
#include "ingest/page/geometry.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

enum class HocrRole : std::uint8_t { other, page, paragraph, line, word, character, alternative };

HocrRole role_of_class(std::string_view name) {
  using enum HocrRole;
  static constexpr std::array<std::pair<std::string_view, HocrRole>, 15> kRoles = {{
      {"ocrx_word", word},
      {"ocr_line", line},
      {"ocrx_cinfo", character},
      {"ocr_par", paragraph},
      {"ocr_carea", paragraph},
      {"ocrx_block", paragraph},
      {"ocr_page", page},
      {"ocr_word", word},
      {"ocr_cinfo", word},
      {"ocrx_line", line},
      {"ocr_header", line},
      {"ocr_footer", line},
      {"ocr_caption", line},
      {"ocr_textfloat", line},
      {"ocr_symbol", alternative},
  }};
  const auto known = std::ranges::find(kRoles, name, &std::pair<std::string_view, HocrRole>::first);
  return known == kRoles.end() ? other : known->second;
}

HocrRole role_of(std::string_view element, Attributes attributes) {
  if (element == "del" || element == "script" || element == "style") return HocrRole::alternative;
  for (std::string_view classes = io::trim(attributes["class"]); !classes.empty();) {
    const HocrRole role = role_of_class(io::take_until(classes, ' '));
    if (role == HocrRole::character && attributes["id"].starts_with("lstm_choices")) {
      return HocrRole::alternative;
    }
    if (role != HocrRole::other) return role;
    classes = io::trim(classes);
  }
  return HocrRole::other;
}

// What follows a property's name in a title such as `image "a.png"; bbox 0 0 9 9`.
std::string_view property(std::string_view title, std::string_view name) {
  for (std::size_t at = title.find(name); at < title.size(); at = title.find(name, at + 1)) {
    const std::string_view before = io::trim(title.substr(0, at));
    if (before.empty() || before.back() == ';' || before.back() == ',') {
      return io::trim(title.substr(at + name.size()));
    }
  }
  return {};
}

std::string_view image_property(std::string_view title) {
  std::string_view value = property(title, "image ");
  if (value.empty()) value = property(title, "file ");
  if (!value.starts_with('"') && !value.starts_with('\'')) return value.substr(0, value.find(';'));
  return value.substr(1, value.find(value.front(), 1) - 1);
}

// OCRopus counts y from the bottom, so its lines seem to climb the page.
void turn_if_upside_down(Sheet& sheet) {
  int climbs = 0;
  float top = 0;
  float previous = 0;
  for (const Line& line : sheet.lines) {
    if (is_empty(line.box)) continue;
    if (previous > 0) climbs += middle_of(line.box) < previous ? 1 : -2;
    previous = middle_of(line.box);
    top = std::max(top, line.box.bottom);
  }
  if (climbs <= 0) return;
  sheet.from_height = top;
  const auto turn = [&](text::Box& box) {
    if (!is_empty(box)) box = {box.left, top - box.bottom, box.right, top - box.top};
  };
  for (Line& line : sheet.lines) {
    turn(line.box);
    for (Word& word : line.words) turn(word.box);
  }
}

class HocrReader final : public XmlHandler {
 public:
  explicit HocrReader(Leaves& leaves) : leaves_(leaves) {}

  void start(std::string_view element, Attributes attributes) override {
    const HocrRole role = role_of(element, attributes);
    open_.push_back(role);
    if (role == HocrRole::alternative) ++alternatives_;
    if (alternatives_ > 0) return;
    if (role == HocrRole::word) {
      start_word(box_in(property(attributes["title"], "bbox ")));
    } else if (role == HocrRole::character) {
      is_spelled_out_ = in_word_;
      if (in_word_) last_word().text = io::trim(last_word().text);
    } else if (role == HocrRole::line) {
      start_line(box_in(property(attributes["title"], "bbox ")));
      in_line_ = true;
    } else if (role == HocrRole::page) {
      start_page(attributes["title"], attributes["id"]);
    } else if (role == HocrRole::paragraph || (element == "br" && !in_line_)) {
      start_line({});
    }
  }

  void end(std::string_view element) override {
    const HocrRole role = open_.back();
    open_.pop_back();
    if (role == HocrRole::alternative) --alternatives_;
    if (alternatives_ > 0) return;
    if (role == HocrRole::word) {
      in_word_ = in_bare_text_ = false;
    } else if (role == HocrRole::line) {
      start_line({});
    } else if (role == HocrRole::page) {
      finish_page();
    } else if (element == "head") {
      sheet_ = {};
      start_line({});
    }
    if (open_.empty()) finish_page();  // lines that are in no ocr_page
  }

  void characters(std::string_view text) override {
    if (alternatives_ > 0) return;
    if (in_word_) {
      last_word().text += is_spelled_out_ ? io::trim(text) : text;
    } else if (in_bare_text_ || ((in_line_ || in_page_) && !io::trim(text).empty())) {
      if (!std::exchange(in_bare_text_, true)) sheet_.lines.back().words.emplace_back();
      last_word().text += text;
    }
  }

 private:
  Word& last_word() { return sheet_.lines.back().words.back(); }

  bool has_words() const {
    return std::ranges::any_of(sheet_.lines, [](const Line& line) { return !line.words.empty(); });
  }

  void start_line(const text::Box& box) {
    if (sheet_.lines.empty() || !sheet_.lines.back().words.empty()) sheet_.lines.emplace_back();
    sheet_.lines.back().box = box;
    in_line_ = in_word_ = in_bare_text_ = false;
  }

  // Some producers mark words but no lines.
  void start_word(const text::Box& box) {
    if (in_word_ && last_word().text.empty() && is_empty(box)) return;
    const bool starts_line =
        sheet_.lines.empty() ||
        (!in_line_ && !sheet_.lines.back().words.empty() && box.top > middle_of(last_word().box) &&
         box.left < last_word().box.left);
    if (starts_line) start_line({});
    sheet_.lines.back().words.push_back({.box = box});
    in_word_ = true;
    is_spelled_out_ = false;
  }

  void start_page(std::string_view title, std::string_view id) {
    if (in_page_) finish_page();
    const text::Box box = box_in(property(title, "bbox "));
    sheet_ = {.width = box.right, .height = box.bottom};
    sheet_.image = image_property(title);
    sheet_.number = whole_number_in(property(title, "ppageno "));
    // The Internet Archive's pages all say "ppageno 0", and have their leaf in an ID of six digits.
    if (id.starts_with("page_0") && id.size() == 11) sheet_.number = whole_number_in(id.substr(5));
    const std::string_view printed = property(title, "lpageno ");
    sheet_.printed_number = printed.substr(0, printed.find(';'));
    std::erase(sheet_.printed_number, '"');
    start_line({});
    in_page_ = true;
  }

  void finish_page() {
    if (!std::exchange(in_page_, false) && !has_words()) return;
    if (sheet_.height == 0) turn_if_upside_down(sheet_);
    leaves_.add(std::exchange(sheet_, {}));
    start_line({});
  }

  Leaves& leaves_;
  Sheet sheet_;
  std::vector<HocrRole> open_;
  int alternatives_ = 0;  // open elements whose text is not the chosen reading
  bool in_page_ = false;
  bool in_line_ = false;
  bool in_word_ = false;
  bool in_bare_text_ = false;
  bool is_spelled_out_ = false;  // the open word has an element for each character
};

}  // namespace

std::vector<Leaf> read_hocr(const Input& input) {
  try {
    return read_xml_with<HocrReader>(input);
  } catch (const MalformedXml&) {
    Leaves leaves(input);
    HocrReader reader(leaves);
    parse_hocr_as_html(input, reader);
    return leaves.take();
  }
}

}  // namespace listreader::ingest
