// Failures that the user can act on. The type says what the caller can do next: mend the input
// (Error), mend the request (UsageError), name something else (NotFound), look again at what has
// changed (Conflict), or try again once a service is back (Unavailable). Any other exception is a
// fault of the program.
//
// A message is one line, "place: cause; remedy", and it is shown both by commands and on the page.
// So it never names a command, an option or a button. Where the remedy is one of those, end the
// message before it and give a Remedy, which each front end words after a semicolon:
//
//   throw io::Error(io::Remedy::name_encoding, "{}: line {} is not valid UTF-8", name, line);
//
// A command then adds "name its encoding with --encoding", and the page names its Encoding box.
// To put a place before a message, use within(): an error made anew from what() loses its remedy.
#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string_view>
#include <utility>

namespace listreader::io {

/// What the user can do, where the way to do it depends on the front end. The compiler insists that
/// cli/remedies.cpp and server/remedies.cpp word each one.
enum class Remedy {
  none,  // the message says it all
  name_encoding,
  name_language,
  name_book,
  replace_book,
  rename_or_move_book,
  join_books,
  choose_book,
  join_series,
  keep_series_form,
  share_form,
  keep_answered_field,
  give_up_form,
  load_work,
  remove_with_answers,
  remove_with_graph,
  label_book,
  correct_answer,
  link_series,
  check_database,
  upgrade_database,
  name_old_programs,
  take_over_graph,
  leave_graph,
  empty_graph,
};

/// Something in the user's files or data is wrong, and the same request will fail until it is
/// mended.
class Error : public std::runtime_error {
 public:
  template <typename... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}

  template <typename... Args>
  Error(Remedy remedy, fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)), remedy_(remedy) {}

  Remedy remedy() const { return remedy_; }

  /// A plain Error that reads "place: message", with the same remedy.
  Error within(std::string_view place) const { return {remedy_, "{}: {}", place, what()}; }

 private:
  Remedy remedy_ = Remedy::none;
};

/// The request itself is malformed, whatever the data.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// The request names a book, a page or the like that is not there.
class NotFound : public Error {
 public:
  using Error::Error;
};

/// What the request rests on has been changed elsewhere. Nothing was stored.
class Conflict : public Error {
 public:
  using Error::Error;
};

/// The database or another service failed. Nothing is wrong with the request, and it may work
/// later.
class Unavailable : public Error {
 public:
  using Error::Error;
};

}  // namespace listreader::io
