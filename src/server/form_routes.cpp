// The form builder.
#include "app/forms.hpp"
#include "form/form_file.hpp"
#include "form/lives.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

Response form_response(const app::BookForm& stored, int step = 0) {
  bool has_people = false;
  form::for_each_node(stored.form.records, [&](const form::Node& node, const std::string&) {
    has_people |= form::is_person(node);
  });
  return ObjectWriter()
      .add_written("form", form::to_json(stored.form))
      .add("version", stored.version)
      .add("in_use", stored.labels_in_use)
      .add("moves", stored.moves)
      .add("has_people", has_people)
      .add("step", step)
      .response();
}

Response get_form(const Call& call) {
  return form_response(app::book_form(*call.library(), call.book()));
}

Response save_form(const Call& call) {
  const Message message(call.request);
  const form::Form form = form::form_from_json(message.object("form").tree());
  app::Moves moves;
  for (const Message& move : message.objects("moves")) moves[move.text("from")] = move.text("to");
  const auto [stored, step] =
      app::revise_form(*call.library(), call.book(), form, moves, message.text("version"));
  return form_response(stored, step);
}

Response download_form(const Call& call) {
  return as_download({.body = form::to_yaml(app::book_form(*call.library(), call.book()).form)});
}

Response list_ready_forms(const Call& /*call*/) {
  std::string lines;
  for (const std::string& name : form::ready_form_names())
    lines += form::to_json(form::load_form(name)) + '\n';
  return {"application/json", as_array(lines)};
}

Response read_form_file(const Call& call) {
  const Message message(call.request);
  return {"application/json",
          form::to_json(form::parse_form(message.text("content"), message.text("name")))};
}

}  // namespace

std::vector<Route> form_routes() {
  return {{"GET", "form", get_form},
          {"POST", "form", save_form},
          {"GET", "export/form", download_form},
          {"GET", "ready-forms", list_ready_forms},
          {"POST", "form-file", read_form_file}};
}

}  // namespace listreader::server
