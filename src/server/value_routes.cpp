// Going through a series' standard values, and their files.
#include "app/values.hpp"
#include "io/charset.hpp"
#include "io/files.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

constexpr int kValuesInPage = 25;

standards::Kind kind_in(const Call& call) { return standards::kind_named(call.query.text("kind")); }

std::string sent_text(const Call& call) {
  io::StringSink file;
  call.request.read_body(file, io::kMaxFileBytes);
  const std::string encoding = call.query.text("encoding");
  return io::to_text(file.content(), call.query.text("name"),
                     encoding.empty() ? "UTF-8" : encoding);
}

Response get_values(const Call& call) {
  const auto first = static_cast<std::size_t>(call.query.number("first").value_or(0));
  const app::ValueList list =
      app::list_values(*call.library(), call.series(),
                       {kind_in(call), call.query.text("words"), first, kValuesInPage});
  std::string values;
  for (const app::StandardValue& value : list.values) values += app::to_json(value) + '\n';
  return ObjectWriter()
      .add_written("values", as_array(values))
      .add("total", list.total)
      .add("in_page", kValuesInPage)
      .add("authority_names", list.authority_names)
      .response();
}

Response merge_values(const Call& call) {
  const Message message(call.request);
  return json_response({{"step", app::merge_values(*call.library(), call.series(),
                                                   standards::kind_named(message.text("kind")),
                                                   message.text("from"), message.text("into"))}});
}

Response move_spellings(const Call& call) {
  const Message message(call.request);
  return json_response(
      {{"step", app::move_spellings(*call.library(), call.series(),
                                    standards::kind_named(message.text("kind")),
                                    message.texts("spellings"), message.text("into"))}});
}

// Without a file's name, it takes the list away.
Response set_authority(const Call& call) {
  const std::string name = call.query.text("name");
  const std::string text = sent_text(call);
  return json_response(
      {{"step", app::set_authority(*call.library(), call.series(), kind_in(call),
                                   name.empty() ? std::vector<standards::AuthorityName>()
                                                : app::read_authority(text, name))}});
}

Response download_mapping(const Call& call) {
  return as_download({.body = app::save_mapping(*call.library(), call.series(), kind_in(call))});
}

Response load_mapping(const Call& call) {
  const auto [step, changed, unseen] = app::load_mapping(
      *call.library(), call.series(), sent_text(call), call.query.text("name"), kind_in(call));
  return json_response({{"step", step}, {"changed", changed}, {"unseen", unseen}});
}

}  // namespace

std::vector<Route> value_routes() {
  return {{"GET", "values", get_values},
          {"POST", "values/merge", merge_values},
          {"POST", "values/move", move_spellings},
          {"POST", "values/authority", set_authority},
          {"GET", "values/mapping", download_mapping},
          {"POST", "values/mapping", load_mapping}};
}

}  // namespace listreader::server
