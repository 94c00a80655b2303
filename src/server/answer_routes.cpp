// Giving, taking back and saving answers.
#include "app/answers.hpp"
#include "app/forms.hpp"
#include "app/linking.hpp"
#include "app/work.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"
#include "server/passage.hpp"
#include "server/progress.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

Response store_answer(const Call& call) {
  const Message message(call.request);
  const auto book = call.open_book();
  if (message.text("text_digest") != book->text_digest()) {
    throw io::Conflict("the book's text has been replaced since this was shown; answer again");
  }
  if (message.has("moves") &&
      message.tree().at("moves") != Json(app::field_moves(book->library(), book->name()))) {
    throw io::Conflict("a field has been renamed or moved since this was shown; answer again");
  }
  const formats::AnswerFile changes = formats::answers_from_json(
      Json::array({message.object("answer").tree()}), book->document(), book->form());
  app::check_answers_were_seen(*book, changes, seen_answers(message, book->document()));
  return step_response(app::store_answers(*book, changes));
}

// The history is a series', if the query names one.
template <auto Reverse, auto ReverseInSeries>
Response reverse_step(const Call& call) {
  const int step = static_cast<int>(Message(call.request).number("step"));
  if (!call.series().empty()) {
    return json_response(
        {{"summary", ReverseInSeries(*call.library(), call.series(), step).value_or("")}});
  }
  return json_response(
      {{"summary", Reverse(*call.open_book(), step).value_or(app::Reversal{}).summary}});
}

Response list_steps(const Call& call) {
  Json steps = Json::array();
  for (const app::Step& step : call.series().empty()
                                   ? app::history(*call.open_book())
                                   : app::series_history(*call.library(), call.series())) {
    steps.push_back({{"step", step.number}, {"summary", step.summary}, {"undone", step.undone}});
  }
  return json_response(steps);
}

Response list_unplaced(const Call& call) {
  Json answers = Json::array();
  for (const app::UnplacedAnswer& answer : app::unplaced_answers(*call.open_book())) {
    answers.push_back(
        {{"page", answer.given_at.page}, {"start", answer.given_at.offset}, {"text", answer.text}});
  }
  return json_response(answers);
}

Response withdraw_unplaced(const Call& call) {
  const Message message(call.request);
  const text::Position given_at{static_cast<int>(message.number("page")),
                                static_cast<int>(message.number("start"))};
  return step_response(app::withdraw_unplaced(*call.open_book(), given_at));
}

Response download_answers(const Call& call) {
  return as_download({.body = app::answers_as_jsonl(*call.open_book())});
}

Response download_work(const Call& call) {
  return as_download({.body = app::save_work(*call.library(), call.book()).content});
}

// The body is the file, of saved work or of answers.
Response load_work(const Call& call) {
  io::StringSink file;
  call.request.read_body(file, io::kMaxFileBytes);
  const std::string name = call.query.text("name");
  Json books = Json::array();
  for (const auto& [book, outcome, step] :
       app::load_work(*call.library(), call.book(), io::to_text(file.content(), name), name)) {
    books.push_back({{"book", book}, {"outcome", outcome}, {"step", step}});
  }
  return json_response(books);
}

}  // namespace

std::vector<Route> answer_routes() {
  return {{"POST", "answer", store_answer},
          {"POST", "undo", reverse_step<app::undo, app::undo_in_series>},
          {"POST", "redo", reverse_step<app::redo, app::redo_in_series>},
          {"GET", "history", list_steps},
          {"GET", "unplaced", list_unplaced},
          {"POST", "unplaced/withdraw", withdraw_unplaced},
          {"GET", "export/answers", download_answers},
          {"GET", "export/work", download_work},
          {"POST", "work", load_work}};
}

}  // namespace listreader::server
