// Linking a series, its people's timelines, and the links that are in doubt.
#include "app/linking.hpp"
#include "app/people.hpp"
#include "server/json.hpp"
#include "server/routes.hpp"

namespace listreader::server {
namespace {

Response get_link_state(const Call& call) {
  return {"application/json", app::to_json(app::link_state(*call.library(), call.series(),
                                                           call.query.number("counts") == 1))};
}

template <auto Work>
Response run_linking(const Call& call) {
  return job_response([series = call.series(), &context = call.context] {
    const app::Linked linked = Work(*context.sessions.borrow(), series);
    return Json{{"needing_labels", linked.needing_labels},
                {"unplaced_decisions", linked.unplaced_decisions}};
  });
}

Response get_person(const Call& call) {
  return {"application/json", app::to_json(app::find_person(*call.library(), call.series(),
                                                            call.query.text("person")))};
}

Response get_doubtful_link(const Call& call) {
  const auto next =
      app::doubtful_links(*call.library(), call.series(), call.query.number("skip").value_or(0), 1);
  return {"application/json", next.empty() ? "null" : app::to_json(next.front())};
}

Response judge_link(const Call& call) {
  const Message message(call.request);
  return json_response(
      {{"step", app::judge_link(*call.library(), call.series(), message.text("one"),
                                message.text("other"), message.flag("same"))}});
}

Response join_people(const Call& call) {
  const Message message(call.request);
  return json_response({{"step", app::join_people(*call.library(), call.series(),
                                                  message.text("one"), message.text("other"))}});
}

Response split_person(const Call& call) {
  return json_response({{"step", app::split_person(*call.library(), call.series(),
                                                   Message(call.request).texts("mentions"))}});
}

}  // namespace

std::vector<Route> people_routes() {
  return {{"GET", "linking", get_link_state},
          {"POST", "linking/people", run_linking<app::link_series>},
          {"POST", "linking/values", run_linking<app::standardise_series>},
          {"GET", "person", get_person},
          {"GET", "people/doubtful", get_doubtful_link},
          {"POST", "people/judge", judge_link},
          {"POST", "people/join", join_people},
          {"POST", "people/split", split_person}};
}

}  // namespace listreader::server
