// A book's headings.
#include "app/outline.hpp"
#include "server/passage.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

// Extracts again if the book has changed, and tells what that did to the rows.
Response update_outline(const Call& call) {
  return job_response([name = call.book(), &context = call.context] {
    const auto [outline, changes] =
        app::update_outline(*context.sessions.borrow(), name, context.runs);
    const auto book = context.sessions.open(name);
    Json reply = Json::parse(app::to_json(outline));
    reply["kinds"] = app::heading_kinds(book->form(), outline);
    reply["changes"] = app::describe(changes);
    reply["text_digest"] = book->text_digest();
    reply["answers"] = Json::parse(answers_json(*book, book->document().whole()));
    return reply;
  });
}

// The heading is given by its "record" and "words", or else by a "page", a "start" and its "text".
Response answer_heading(const Call& call) {
  const Message message(call.request);
  const auto book = call.open_book();
  if (message.text("text_digest") != book->text_digest()) {
    throw io::Conflict("the book's text has been replaced since this was shown; look again");
  }
  const text::Document& document = book->document();
  const app::HeadingPlace place =
      message.has("record") ? app::HeadingPlace{message.object("record").range(document),
                                                message.object("words").range(document)}
                            : app::find_heading_words(document, message.text("text"),
                                                      static_cast<int>(message.number("page")),
                                                      static_cast<int>(message.number("start")));
  const auto kind = message.has("kind") ? std::optional(message.text("kind")) : std::nullopt;
  const formats::AnswerFile changes = app::heading_answer(*book, place, kind);
  app::check_answers_were_seen(*book, changes, seen_answers(message, document));
  const int step = app::store_answers(*book, changes).number;
  return ObjectWriter()
      .add("step", step)
      .add_written("answers", answers_json(*book, changes.records.front().range))
      .response();
}

}  // namespace

std::vector<Route> outline_routes() {
  return {{"POST", "outline", update_outline}, {"POST", "heading", answer_heading}};
}

}  // namespace listreader::server
