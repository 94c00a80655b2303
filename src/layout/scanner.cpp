// Cuts a document into tokens in one pass. A token is a word, a number, a symbol, or a dash or
// quotation mark that stands alone, as a ditto does.
#include "layout/scanner.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <string>

#include "layout/unbroken_heads.hpp"
#include "text/characters.hpp"
#include "text/split_words.hpp"
#include "text/token.hpp"

namespace listreader::layout {
namespace {

using text::Offset;
using text::TokenKind;

constexpr float kEmsPerSpace = 0.5F;
constexpr std::size_t kLongestSeparator = 24;  // only its ends count beyond this

class Scanner {
 public:
  Scanner(const Source& source, Corpus& corpus)
      : document_(*source.document),
        characters_(document_.characters()),
        furniture_(source.furniture),
        corpus_(corpus) {}

  void run() {
    separator_ = U"\n\n";
    while (at_ < characters_.size()) {
      if (!furniture_.empty() && at_ >= furniture_.front().begin) {
        at_ = std::max(at_, furniture_.front().end);
        furniture_ = furniture_.subspan(1);
      } else if (const Offset end = token_end(); end > at_) {
        add_token(end);
      } else {
        add_to_separator(characters_[at_++]);
      }
    }
  }

 private:
  TokenKind kind_at(Offset at) const {
    return at < characters_.size() ? text::kind_of(characters_[at]) : TokenKind::newline;
  }
  bool is_blank(Offset at) const {
    return at >= characters_.size() || text::is_blank(characters_[at]);
  }
  bool is_alphanumeric(Offset at) const { return kind_at(at) <= TokenKind::numeral; }

  bool is_lower_case(Offset at) const {
    return at < characters_.size() && u_islower(static_cast<UChar32>(characters_[at])) != 0;
  }

  template <typename Test>
  Offset skip(Offset at, Test test) const {
    while (at < characters_.size() && test(characters_[at])) ++at;
    return at;
  }
  Offset skip_kind(Offset at, TokenKind kind) const {
    return skip(at, [&](char32_t each) {
      return text::kind_of(each) == kind &&
             (each < 0x80 || kind != TokenKind::word || !text::is_unspaced(each));
    });
  }

  /// The end of the token that starts here; here, if none does.
  Offset token_end() const {
    const TokenKind kind = kind_at(at_);
    // Where there are no spaces to show the words, a field may end after any character.
    if (kind == TokenKind::word && text::is_unspaced(characters_[at_])) return at_ + 1;
    if (kind <= TokenKind::numeral) return skip_kind(at_ + 1, kind);
    if (kind != TokenKind::punctuation) return at_;
    const char32_t character = characters_[at_];
    const auto same = [&](char32_t each) { return each == character; };
    if (!is_separating(character)) return skip(at_, same);
    // A lone _ marks italics.
    if (text::is_dash(character) && (character != U'_' || skip(at_, same) > at_ + 1)) {
      const Offset end = skip(at_, text::is_dash);
      const bool joins =
          end == at_ + 1 && !is_blank(at_ - 1) &&
          (text::is_hyphen(character) || (is_alphanumeric(at_ - 1) && is_alphanumeric(end)));
      return joins ? at_ : end;
    }
    if (!is_blank(at_ - 1) || character == U'«') return at_;
    const Offset end = skip(at_, same);
    const bool is_ditto = (is_quote(character) && (character != U'»' || new_line_)) ||
                          (character == U',' && end == at_ + 2);
    return is_ditto && is_blank(end) ? end : at_;
  }

  bool is_unbroken() const {
    const std::u32string_view line = characters_.substr(at_, kUnbrokenLine);
    return line.size() == kUnbrokenLine && std::ranges::none_of(line, text::is_line_end);
  }

  /// Where a word that ends here goes on, on the next line of its page; 0 if it does not.
  Offset continuation(Offset end) const {
    if (end == characters_.size() || !text::is_hyphen(characters_[end])) return 0;
    Offset next = 0;
    if (const auto split = text::split_word_at(characters_, end)) {
      next = split->line_ends == 1 && !split->crosses_page ? split->rest : 0;
    } else if (corpus_.lines.back().is_unbroken && kind_at(end - 1) == TokenKind::word &&
               kind_at(end + 1) == TokenKind::space) {
      next = skip_kind(end + 1, TokenKind::space);
    }
    return next > 0 && is_lower_case(next) &&
                   (furniture_.empty() || next < furniture_.front().begin)
               ? next
               : 0;
  }

  void add_token(Offset end) {
    const auto index = static_cast<Index>(corpus_.tokens.size());
    if (new_line_) {
      corpus_.lines.push_back({.tokens = {index, index},
                               .indent = indent(),
                               .starts_page = new_page_,
                               .is_unbroken = is_unbroken()});
    }
    word_ = characters_.substr(at_, end - at_);
    while (const Offset next = continuation(end)) {
      const std::size_t line_end = characters_.substr(end, next - end).rfind(U'\n');
      if (line_end != std::u32string_view::npos) line_begin_ = end + line_end + 1;
      end = skip_kind(next, TokenKind::word);
      join_word(word_, characters_.substr(next, end - next));
    }
    if (new_page_ && page_ > 1) join_pages();
    corpus_.tokens.push_back({{at_, end},
                              corpus_.vocabulary.add_word(word_),
                              corpus_.vocabulary.add_separator(separator_)});
    corpus_.line_of.push_back(static_cast<std::uint32_t>(corpus_.lines.size() - 1));
    corpus_.lines.back().tokens.end = index + 1;
    corpus_.lines.back().width = static_cast<int>(end - line_begin_);
    separator_.clear();
    new_line_ = new_page_ = false;
    at_ = end;
  }

  void join_word(std::u32string_view head, std::u32string_view tail) {
    joined_ = std::u32string(head).append(tail);
    word_ = joined_;
  }

  void add_to_separator(char32_t character) {
    if (separator_.size() == kLongestSeparator) separator_.erase(kLongestSeparator / 2, 1);
    const bool breaks = text::is_line_end(character);
    if (character != U' ' || !separator_.ends_with(U' ')) separator_ += breaks ? U'\n' : character;
    if (!breaks) return;
    new_line_ = true;
    line_begin_ = at_;
    if (character == U'\f') {
      new_page_ = true;
      ++page_;
    }
  }

  /// Blank lines at the edge of a page say nothing of the text. A word split there stays two
  /// tokens, as a field does, but both are that whole word.
  void join_pages() {
    const std::size_t first = separator_.find(U'\n');
    if (first == std::u32string::npos) return;
    separator_.erase(first, separator_.rfind(U'\n') - first);
    if (first != 1 || !text::is_hyphen(separator_[0]) || !is_lower_case(at_)) return;
    Token& last = corpus_.tokens.back();
    if (kind_at(last.range.begin) != TokenKind::word) return;
    join_word(document_.characters(last.range), word_);
    last.word = corpus_.vocabulary.add_word(word_);
  }

  float indent() const {
    const std::span<const text::Indent> indents = document_.indents(page_);
    const auto start = static_cast<int>(line_begin_ - document_.page_range(page_).begin);
    const auto found = std::ranges::lower_bound(indents, start, {}, &text::Indent::line_start);
    if (found != indents.end() && found->line_start == start) return found->ems;
    float ems = 0;
    for (Offset at = line_begin_; kind_at(at) == TokenKind::space; ++at) {
      ems += kEmsPerSpace * (characters_[at] == U'\t' ? 4 : 1);
    }
    return ems;
  }

  const text::Document& document_;
  std::u32string_view characters_;
  std::span<const text::Range> furniture_;  // what is still to come
  Corpus& corpus_;
  Offset at_ = 0;
  Offset line_begin_ = 0;
  int page_ = 1;
  bool new_line_ = true;
  bool new_page_ = true;
  std::u32string_view word_;  // in the document, or else in `joined_`
  std::u32string joined_;
  std::u32string separator_;
};

}  // namespace

void scan(const Source& source, Corpus& corpus) { Scanner(source, corpus).run(); }

}  // namespace listreader::layout
