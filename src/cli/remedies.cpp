#include "cli/remedies.hpp"

namespace listreader::cli {
namespace {

std::string_view wording(io::Remedy remedy) {
  using enum io::Remedy;
  switch (remedy) {
    case none:
      break;
    case name_encoding:
      return "name its encoding with --encoding (such as windows-1252)";
    case name_language:
      return "name its language with --language (such as de)";
    case name_book:
      return "ingest them one at a time, each with --book";
    case replace_book:
      return "give this one another name with --book, or name that book with --book (and --series, "
             "if it has one) to replace it";
    case rename_or_move_book:
      return "give this one another name, or move that one with `listreader set --series`";
    case join_books:
      return "name one of them, or make them one with --book";
    case choose_book:
      return "`listreader status` lists the books, and `listreader ingest` adds one";
    case join_series:
      return "put it in one, even by itself, with `listreader set BOOK --series NAME`";
    case keep_series_form:
      return "leave out --form, or change it for all its books with `listreader form set`";
    case share_form:
      return "add that field to the series with `listreader form set`, or rename it in the book "
             "with `listreader form rename`";
    case keep_answered_field:
      return "add that field, rename it with `listreader form rename`, or withdraw those answers";
    case give_up_form:
      return "add that field, or take the form away with `listreader form unset`";
    case load_work:
      return "load it with `listreader work load`";
    case remove_with_answers:
      return "save them with `listreader work save`, and add --force to remove them too";
    case remove_with_graph:
      return "withdraw it with --graph-store, or add --force to leave its graph there; if `sync` "
             "looks after the book, the next one then withdraws it";
    case label_book:
      return "label some with `listreader serve`";
    case correct_answer:
      return "correct it with `listreader label`";
    case link_series:
      return "run `listreader link`";
    case upgrade_database:
      return "move it across with `listreader db upgrade`";
    case name_old_programs:
      return "or name their folder with --old-programs";
    case take_over_graph:
      return "give this library a base of its own with `listreader base`, or replace that graph "
             "with `listreader publish --force`";
    case leave_graph:
      return "leave out --graph-store";
    case empty_graph:
      return "mend its text or its answers, or empty the graph with `listreader publish --force`";
    case check_database:
      return "start it, or correct --db or LISTREADER_DB";
  }
  return {};
}

}  // namespace

std::string with_remedy(std::string_view message, io::Remedy remedy) {
  const std::string_view words = wording(remedy);
  // The advice on a book's metadata file is another way to the same end.
  const bool is_second = remedy == io::Remedy::name_encoding && message.find("; ") < message.size();
  return fmt::format("{}{}{}", message, words.empty() ? "" : is_second ? ", or " : "; ", words);
}

}  // namespace listreader::cli
