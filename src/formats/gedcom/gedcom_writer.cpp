// A family tree in the syntax of GEDCOM 5.5.1, which is what genealogy programs read.
#include <fmt/format.h>

#include <algorithm>

#include "formats/gedcom/family_tree.hpp"
#include "formats/writers.hpp"
#include "io/strings.hpp"
#include "text/printable.hpp"

namespace listreader::formats {
namespace {

/// On one line, with single spaces.
std::string plain_words(std::string_view text) {
  std::string words;
  for (const char byte : text::on_one_line(text)) {
    if (byte != ' ' || (!words.empty() && words.back() != ' ')) words += byte;
  }
  if (words.ends_with(' ')) words.pop_back();
  return words;
}

/// A line has at most 255 characters. Readers drop a space at either side of a cut.
std::size_t length_of_piece(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  std::size_t end = 0;
  for (std::size_t written = 0; end < text.size() && written < kLongest; ++end) {
    written += text[end] == '@' ? 2 : 1;
  }
  if (end == text.size()) return end;
  const auto is_inside_character = [&](std::size_t at) { return (text[at] & 0xC0) == 0x80; };
  std::size_t cut = end;
  while (cut > 0 && (is_inside_character(cut) || text[cut] == ' ' || text[cut - 1] == ' ')) --cut;
  if (cut > 0) return cut;
  while (is_inside_character(end)) --end;
  return end;
}

class GedcomWriter final : public VolumeWriter {
 public:
  GedcomWriter(io::Sink& sink, const form::Form& form) : sink_(sink), tree_(form) {}

  void begin(const Volume& next) override { tree_.begin(next); }
  void write(const entries::Entry& entry) override { tree_.add(entry); }

  void finish() override {
    out_ =
        "0 HEAD\n1 SOUR ListReader\n1 SUBM @U1@\n1 GEDC\n2 VERS 5.5.1\n2 FORM LINEAGE-LINKED\n"
        "1 CHAR UTF-8\n0 @U1@ SUBM\n1 NAME ListReader\n";
    put_records('S', "SOUR", tree_.sources);
    put_records('I', "INDI", tree_.individuals);
    put_records('F', "FAM", tree_.families);
    sink_.write(out_ + "0 TRLR\n");
  }

 private:
  template <typename Records>
  void put_records(char letter, std::string_view tag, const Records& records) {
    int number = 0;
    for (const auto& record : records) {
      fmt::format_to(std::back_inserter(out_), "0 @{}{}@ {}\n", letter, ++number, tag);
      put(record);
      sink_.write(out_);
      out_.clear();
    }
  }

  void put_line(int level, std::string_view tag, std::string_view value) {
    fmt::format_to(std::back_inserter(out_), "{} {}{}", level, tag, value.empty() ? "" : " ");
    for (const char byte : value) out_.append(byte == '@' ? 2 : 1, byte);
    out_ += '\n';
  }

  /// Nothing if it is empty. Only some tags may go on in further lines; the others are cut.
  void put_text(int level, std::string_view tag, std::string_view text) {
    const std::string words = plain_words(text);
    const bool may_go_on = tag == "TEXT" || tag == "NOTE" || tag == "TITL" || tag == "PUBL";
    for (std::string_view rest = words; !rest.empty();) {
      const bool is_first = rest.size() == words.size();
      const std::size_t length = length_of_piece(rest);
      put_line(is_first ? level : level + 1, is_first ? tag : "CONC", rest.substr(0, length));
      rest.remove_prefix(may_go_on ? length : rest.size());
    }
  }

  void put_pointer(int level, std::string_view tag, char letter, int place) {
    fmt::format_to(std::back_inserter(out_), "{} {} @{}{}@\n", level, tag, letter, place + 1);
  }

  /// The printed entry is quoted once for each individual and family, not for each of their facts.
  void put_citations(int level, const Places& citations) {
    for (const int place : citations) {
      const Citation& citation = tree_.citations[place];
      put_pointer(level, "SOUR", 'S', citation.source);
      put_text(level + 1, "PAGE", citation.where);
      if (level > 1) continue;
      put_line(2, "DATA", "");
      put_text(3, "TEXT", citation.text);
    }
  }

  void put(const Source& source) {
    const text::Metadata& about = source.metadata;
    put_text(1, "TITL", about.title.empty() ? source.name : about.title);
    put_text(1, "ABBR", source.name);
    if (about.year) put_text(1, "PUBL", std::to_string(*about.year));
  }

  void put(PersonName name) {
    for (std::string* part : {&name.given, &name.surname, &name.prefix, &name.suffix}) {
      std::ranges::replace(*part, '/', '|');  // slashes mark the surname
    }
    const std::string surname = name.surname.empty() ? "" : '/' + name.surname + '/';
    const std::string whole = fmt::format("{} {} {}", name.given, surname, name.suffix);
    put_text(1, "NAME", io::trim(whole).empty() ? "//" : whole);
    if (name.is_maiden) put_line(2, "TYPE", "maiden");
    put_text(2, "NPFX", name.prefix);
    put_text(2, "NSFX", name.suffix);
  }

  void put(const Fact& fact) {
    const std::string value = plain_words(fact.value);
    const std::size_t length = length_of_piece(value);
    put_line(1, fact.tag, std::string_view(value).substr(0, length));
    put_text(2, "TYPE", fact.type);
    put_text(2, "DATE", fact.date);
    put_text(2, "PLAC", fact.place);
    if (length < value.size()) put_text(2, "NOTE", value);
    put_citations(2, fact.citations);
  }

  void put(const Individual& individual) {
    // The first is the one that programs show.
    for (const bool has_surname : {true, false}) {
      for (const PersonName& name : individual.names) {
        if (name.surname.empty() != has_surname) put(name);
      }
    }
    if (individual.sex != Sex::unknown) put_line(1, "SEX", individual.sex == Sex::male ? "M" : "F");
    for (const Fact& fact : individual.facts) put(fact);
    for (const int family : individual.child_in) put_pointer(1, "FAMC", 'F', family);
    for (const int family : individual.partner_in) put_pointer(1, "FAMS", 'F', family);
    for (const auto& [associate, relation] : individual.associates) {
      put_pointer(1, "ASSO", 'I', associate);
      put_text(2, "RELA", relation);
    }
    put_text(1, "REFN", individual.person);
    put_citations(1, individual.citations);
  }

  /// GEDCOM has no place for a partner of unknown sex, so the one who is named first is HUSB.
  void put(const Family& family) {
    auto [husband, wife] = family.partners;
    const auto is = [&](int partner, Sex sex) {
      return partner != kNobody && tree_.individuals[partner].sex == sex;
    };
    if (is(husband, Sex::female) || is(wife, Sex::male)) std::swap(husband, wife);
    if (husband != kNobody) put_pointer(1, "HUSB", 'I', husband);
    if (wife != kNobody) put_pointer(1, "WIFE", 'I', wife);
    for (const int child : family.children) put_pointer(1, "CHIL", 'I', child);
    for (const Fact& fact : family.facts) put(fact);
    put_citations(1, family.citations);
  }

  io::Sink& sink_;
  FamilyTree tree_;
  std::string out_;
};

}  // namespace

std::unique_ptr<VolumeWriter> gedcom_writer(io::Sink& sink, const form::Form& form) {
  return std::make_unique<GedcomWriter>(sink, form);
}

}  // namespace listreader::formats
