// Markdown as OCR models write it, which cmark-gfm turns into HTML. What starts a line is settled
// first, since Markdown would renumber a list's entries and take a ditto dash for a bullet.
#include "ingest/formats/typed/markdown.hpp"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>

#include <algorithm>
#include <cctype>
#include <memory>
#include <set>

#include "ingest/formats/readers.hpp"
#include "ingest/formats/typed/formulas.hpp"
#include "ingest/formats/typed/html.hpp"
#include "ingest/names.hpp"
#include "io/charset.hpp"
#include "io/strings.hpp"

namespace listreader::ingest {
namespace {

using SourceLines = std::vector<std::string_view>;

std::string html_of_markdown(std::string_view markdown) {
  constexpr int kOptions = CMARK_OPT_HARDBREAKS | CMARK_OPT_UNSAFE;  // which keeps HTML tables
  static cmark_syntax_extension* const tables = [] {
    cmark_gfm_core_extensions_ensure_registered();
    return cmark_find_syntax_extension("table");
  }();
  const std::unique_ptr<cmark_parser, void (*)(cmark_parser*)> parser(cmark_parser_new(kOptions),
                                                                      cmark_parser_free);
  cmark_parser_attach_syntax_extension(parser.get(), tables);
  cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> tree(cmark_parser_finish(parser.get()),
                                                                cmark_node_free);
  const std::unique_ptr<char, void (*)(void*)> html(
      cmark_render_html(tree.get(), kOptions, nullptr), std::free);
  return html.get();
}

// Keys and values between two rules, such as "primary_language: en".
std::string_view without_front_matter(std::string_view markdown) {
  std::string_view rest = io::trim(markdown);
  if (io::trim(io::take_until(rest, '\n')) != "---") return markdown;
  const std::size_t key = rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-");
  const std::size_t end = rest.find("\n---");
  return key < end && end < rest.size() && rest[key] == ':' ? rest.substr(end + 4) : markdown;
}

// As Azure, Marker and DeepSeek write it.
bool is_page_separator(std::string_view line) {
  return io::ascii_lower(line) == "<!-- pagebreak -->" || line == "<--- Page Split --->" ||
         (line.starts_with('{') && line.find("}--------") < 8);
}

bool has_bullet(std::string_view line) {
  return (line.starts_with("- ") || line.starts_with("* ") || line.starts_with("+ ")) &&
         line.find_first_not_of("-*| ") != std::string_view::npos;
}

// Bullets are markup under a heading or an introduction. Among unmarked entries they are printed.
bool are_bullets_printed(const SourceLines& lines) {
  int marked = 0;
  int unmarked = 0;
  int balance = 0;  // lists that follow an entry, less the others
  std::string_view previous;
  const auto is_entry = [](std::string_view line) {
    return !line.empty() && !line.starts_with('#') && !line.ends_with(':') &&
           line.find_first_of(",0123456789") != std::string_view::npos;
  };
  for (const std::string_view line : lines) {
    if (line.empty()) continue;
    if (!has_bullet(line)) {
      unmarked += is_entry(line) ? 1 : 0;
    } else {
      ++marked;
      if (!previous.empty() && !has_bullet(previous)) balance += is_entry(previous) ? 1 : -1;
    }
    previous = line;
  }
  return balance > 0 && unmarked * 8 >= marked;
}

std::string tag_at_start(std::string_view text) {
  const auto end = std::ranges::find_if_not(
      text, [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '-'; });
  return io::ascii_lower({text.begin(), end});
}

// Markdown would drop <illegible> as a tag. Real ones are closed, unless they are HTML's own.
std::string with_brackets_escaped(std::string_view source) {
  constexpr std::string_view kOwnTags =
      " a b i u p br hr em li ul ol dd dt td th tr col div img sub sup wbr font span html body "
      "table thead tbody input center strong http https ";
  std::set<std::string> closed;
  for (std::size_t at = 0; (at = source.find("</", at)) < source.size();) {
    closed.insert(tag_at_start(source.substr(at += 2)));
  }
  std::string escaped;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const bool opens = source[at] == '<' && !escaped.ends_with('\\');
    const std::string tag = opens ? tag_at_start(source.substr(at + 1)) : "";
    const bool is_text = !tag.empty() && !closed.contains(tag) && !is_among(tag, kOwnTags);
    escaped += is_text ? "&lt;" : source.substr(at, 1);
  }
  return escaped;
}

bool is_table_rule(std::string_view line) {
  return line.find_first_not_of("|-: ") > line.size() && line.find('|') < line.size() &&
         line.find('-') < line.size();
}

// Markdown drops the cells that a row has beyond those of the table's head, so the head is widened.
std::string spare_cells(const SourceLines& lines, std::size_t at) {
  constexpr std::ptrdiff_t kMostCells = 100;
  const bool is_rule = at > 0 && is_table_rule(lines[at]);
  const std::size_t rule = is_rule ? at : at + 1;
  if (rule >= lines.size() || !is_table_rule(lines[rule]) ||
      lines[rule - 1].find('|') == std::string_view::npos || is_table_rule(lines[rule - 1])) {
    return {};
  }
  std::ptrdiff_t bars = 0;
  for (auto row = lines.begin() + rule + 1;
       row != lines.end() && !row->empty() && !is_table_rule(*row); ++row) {
    bars = std::max(bars, std::ranges::count(*row, '|'));
  }
  if (bars <= std::ranges::count(lines[rule], '|')) return {};
  std::string cells = lines[at].ends_with('|') ? "" : "|";
  for (bars = std::min(bars, kMostCells); bars > 0; --bars) cells += is_rule ? "-|" : " |";
  return cells;
}

void add_markdown_page(const SourceLines& lines, std::string_view name, Flow& flow) {
  const bool keeps_bullets = are_bullets_printed(lines);
  std::string source;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    std::string_view line = lines[at];
    if (line.starts_with("- |")) {
      source += '|';  // a table's row
    } else if (has_bullet(line)) {
      source += keeps_bullets ? std::string{'\\', line[0], ' '} : "\n";
      line = io::trim(line.substr(2));
    }
    const std::size_t digits = std::min(line.find_first_not_of(io::kDigits), line.size());
    source += line.substr(0, digits);
    line.remove_prefix(digits);
    if (digits > 0 && (line.starts_with('.') || line.starts_with(')'))) source += '\\';
    if (line.starts_with('[') && line.find("]:") != std::string_view::npos) source += '\\';
    // The lines after HTML would count as more of it, and be run together.
    source +=
        without_formulas(line) + spare_cells(lines, at) + (line.starts_with('<') ? "\n\n" : "\n");
  }
  add_html(html_of_markdown(with_brackets_escaped(source)), name, flow);
}

}  // namespace

void add_markdown(std::string_view markdown, std::string_view name, Flow& flow) {
  markdown = without_front_matter(markdown);
  SourceLines page;
  while (!markdown.empty()) {
    const std::size_t length = std::min(markdown.find_first_of("\n\f"), markdown.size());
    const std::string_view line = io::trim(markdown.substr(0, length));
    const bool is_separator = is_page_separator(line);
    // Models fence a whole page as code, and DeepSeek says where each block stands.
    const bool is_markup = is_separator || line.starts_with("```") || line.starts_with("<|ref|>");
    page.push_back(is_markup ? "" : line);
    if (is_separator || markdown.substr(length).starts_with('\f')) {
      add_markdown_page(std::exchange(page, {}), name, flow);
      flow.start_page();
    }
    markdown.remove_prefix(std::min(length + 1, markdown.size()));
  }
  add_markdown_page(page, name, flow);
}

std::vector<Leaf> read_markdown(const Input& input) {
  const std::string markdown = io::normalize(input.read_text(kMaxWholeFileBytes));
  check_page_count(input, std::ranges::count(markdown, '\f'));
  Flow flow(input);
  add_markdown(markdown, input.name, flow);
  return flow.take();
}

}  // namespace listreader::ingest
