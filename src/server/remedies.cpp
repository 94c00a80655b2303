#include "server/remedies.hpp"

namespace listreader::server {
namespace {

std::string_view wording(io::Remedy remedy) {
  using enum io::Remedy;
  switch (remedy) {
    case none:
      break;
    case name_encoding:
      return "name its Encoding under More options (such as windows-1252)";
    case name_language:
      return "name its Language under More options (such as de)";
    case name_book:
      return "add them one at a time, each with a name";
    case replace_book:
      return "give this one another name, or use Replace the text in that book's details";
    case rename_or_move_book:
      return "give this one another name, or change the series in that book's details";
    case join_books:
      return "add one of them, or give a name to make them one";
    case choose_book:
      return "choose one in the library";
    case join_series:
      return "put it in one, even by itself, in the book's details";
    case keep_series_form:
      return "change it for all its books under Form";
    case share_form:
      return "under Form, add that field in a volume of the series, or rename it in this book";
    case keep_answered_field:
      return "add that field under Form, or withdraw those answers in Review";
    case give_up_form:
      return "add that field under Form";
    case load_work:
      return "load it in the book's details";
    case remove_with_answers:
      return "reload the page, and save them under Export before you remove it";
    case remove_with_graph:
      return "withdraw it under Export, or reload the page to remove it and leave its graph there";
    case link_series:
      return "press Link, under People";
    case label_book:
      return "answer a few questions under Label";
    case correct_answer:
      return "correct it in Review";
    case take_over_graph:
      return "give this library a Start of every IRI of its own, or tick Replace whatever is there";
    case empty_graph:
      return "mend its text or its answers, or tick Replace whatever is there";
    case leave_graph:
      return "ask whoever published it to withdraw it";
    case upgrade_database:
    case name_old_programs:
      break;  // the server does not start on such a database
    case check_database:
      return "try again once it is running";
  }
  return {};
}

}  // namespace

std::string explain(const std::exception& error) {
  const auto* known = dynamic_cast<const io::Error*>(&error);
  const std::string_view words = wording(known == nullptr ? io::Remedy::none : known->remedy());
  const std::string_view message = error.what();
  if (words.empty()) return std::string(message);
  // The advice on a book's metadata file is another way to the same end.
  const bool is_second =
      known->remedy() == io::Remedy::name_encoding && message.find("; ") < message.size();
  return fmt::format("{}{}{}", message, is_second ? ", or " : "; ", words);
}

}  // namespace listreader::server
