// What to label next.
#include <tbb/task_arena.h>

#include "app/questions.hpp"
#include "server/passage.hpp"
#include "server/progress.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

methods::Scope scope_of(const Message& message, const app::OpenBook& book) {
  methods::Scope scope;
  const text::Document& document = book.document();
  // Places in another version of the text mean nothing.
  for (const Message& span : message.objects("skipped")) {
    if (span.text("text_digest") == book.text_digest()) {
      scope.skipped.push_back(span.range(document));
    }
  }
  if (!message.has("first_page")) return scope;
  for (int page = 1; page <= document.page_count(); ++page) {
    if (page >= message.number("first_page") && page <= message.number("last_page")) {
      scope.pages.push_back(page);
    }
  }
  return scope;
}

Response next_question(const Call& call) {
  const Message message(call.request);
  const auto book = call.open_book();
  ObjectWriter reply;
  if (const auto question = app::next_question(*book, scope_of(message, *book))) {
    const text::Record& asked = question->suggestion;
    reply
        .add_written("question",
                     formats::question_to_json(asked.range, asked.fields, book->document()))
        .add_written("passage", passage_json(*book, asked.range, false));
    if (question->revisits > 0)
      reply.add("revisit", {{"labels", question->new_labels}, {"count", question->revisits}});
  }
  return reply.add("progress", progress_json(*book)).response();
}

// On its own copy of the book, and on one thread, so that the next answer does not wait. It gives
// the rows at the place that is "asked" too, for the values that they carry.
Response estimate(const Call& call) {
  const Message message(call.request);
  const auto book = call.context.background.open(call.book());
  const text::Document& document = book->document();
  const text::Range asked = message.text("text_digest") == book->text_digest()
                                ? message.object("asked").range(document)
                                : text::Range{};
  const app::Estimate estimate =
      tbb::task_arena(1).execute([&] { return app::estimate(*book, asked); });
  Json lists = Json::array();
  for (const auto& [title, page, last_page] : estimate.unanswered.lists) {
    lists.push_back({{"title", title}, {"page", page}, {"last_page", last_page}});
  }
  return ObjectWriter()
      .add("curve", curve_json(*book))
      .add("unanswered", {{"lists", lists}, {"heading_kinds", estimate.unanswered.heading_kinds}})
      .add_written("rows", entries_json(estimate.entries))
      .response();
}

Response confirm_revisits(const Call& call) {
  const Message message(call.request);
  const auto book = call.open_book();
  return step_response(app::confirm_revisits(*book, scope_of(message, *book)));
}

}  // namespace

std::vector<Route> question_routes() {
  return {{"POST", "question", next_question},
          {"POST", "estimate", estimate},
          {"POST", "confirm-revisits", confirm_revisits}};
}

}  // namespace listreader::server
