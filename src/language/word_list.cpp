#include "language/word_list.hpp"

#include <algorithm>
#include <stdexcept>

#include "io/embedded.hpp"
#include "io/strings.hpp"
#include "text/characters.hpp"
#include "text/unicode.hpp"

namespace listreader::embedded {
std::span<const io::EmbeddedFile> languages();
}

namespace listreader::language {
namespace {

struct DataLine {
  std::string_view list;
  std::string_view phrases;
};

const std::vector<DataLine>& data_lines() {
  static const std::vector<DataLine> all = [] {
    std::vector<DataLine> lines;
    for (const io::EmbeddedFile& file : embedded::languages()) {
      std::string_view list;
      for (std::string_view rest = file.content; !rest.empty();) {
        std::string_view line = io::take_until(rest, '\n');
        if (line.empty() || line.starts_with('#')) continue;
        if (!line.starts_with(' ')) list = io::take_until(line, ':');
        lines.push_back({list, line});
      }
    }
    return lines;
  }();
  return all;
}

/// As printed, a phrase may have a full stop and a space for each space of its plain spelling.
std::size_t longest_printed(std::size_t longest_plain) { return 2 * longest_plain + 2; }

/// `room` is as long as the phrase.
std::u32string_view spell_plainly(std::u32string_view phrase, char32_t* room) {
  constexpr std::size_t kShortestWithoutAccents = 4;
  std::size_t size = 0;
  for (const char32_t character : phrase) {
    if (character != U'.' && !text::is_blank(character)) {
      room[size++] = character == U'’' ? U'\'' : text::fold_case(character);
    } else if (size > 0 && room[size - 1] != U' ') {
      room[size++] = U' ';
    }
  }
  if (size > 0 && room[size - 1] == U' ') --size;
  if (size >= kShortestWithoutAccents)
    std::transform(room, room + size, room, text::without_accent);
  return {room, size};
}

}  // namespace

std::u32string plain_spelling(std::u32string_view phrase) {
  std::u32string plain(phrase.size(), 0);
  plain.resize(spell_plainly(phrase, plain.data()).size());
  return plain;
}

WordList::WordList(std::span<const std::string_view> names) {
  for (std::size_t list = 0; list < names.size(); ++list) {
    bool exists = false;
    for (const DataLine& line : data_lines()) {
      if (line.list != names[list]) continue;
      exists = true;
      add(line.phrases, list);
    }
    if (!exists) throw std::logic_error("no language has the list " + std::string(names[list]));
  }
}

void WordList::add(std::string_view phrases, std::size_t list) {
  while (!phrases.empty()) {
    std::u32string spelling = plain_spelling(text::to_code_points(io::take_until(phrases, ',')));
    if (spelling.empty() || index_.insert(text::key_of(spelling)) <= words_.size()) continue;
    longest_ = std::max(longest_, spelling.size());
    words_.push_back({std::move(spelling), list});
  }
}

std::optional<std::size_t> WordList::find(std::u32string_view phrase) const {
  if (phrase.size() > longest_printed(longest_)) return std::nullopt;
  thread_local std::u32string room;
  if (room.size() < phrase.size()) room.resize(phrase.size());
  const std::uint32_t number = index_.find(text::key_of(spell_plainly(phrase, room.data())));
  return number == 0 ? std::nullopt : std::optional(words_[number - 1].list);
}

std::size_t WordList::length_at_start(std::u32string_view characters) const {
  if (characters.empty() || characters[0] == U'.' || text::is_blank(characters[0])) return 0;
  for (std::size_t end = std::min(characters.size(), longest_printed(longest_)); end > 0; --end) {
    const char32_t last = characters[end - 1];
    const char32_t next = end < characters.size() ? characters[end] : U' ';
    const bool splits_word = text::is_alphanumeric(last) && text::is_alphanumeric(next);
    if (splits_word || last == U'.' || text::is_blank(last)) continue;
    if (contains(characters.substr(0, end))) return next == U'.' ? end + 1 : end;
  }
  return 0;
}

}  // namespace listreader::language
