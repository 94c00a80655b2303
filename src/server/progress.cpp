#include "server/progress.hpp"
#include "app/questions.hpp"

namespace listreader::server {

Json curve_json(const app::OpenBook& book) {
  Json curve = Json::array();
  for (const app::CurvePoint& point : app::learning_curve(book)) {
    curve.push_back({{"labels", point.labels}, {"accuracy", point.accuracy}});
  }
  return curve;
}

Json progress_json(const app::OpenBook& book) {
  return {{"answers", book.answers().size()},
          {"labels", app::count_labels(book)},
          {"curve", curve_json(book)}};
}

Response step_response(const app::LabellingStep& step) {
  return json_response({{"step", step.number}, {"retired", step.retired}});
}

}  // namespace listreader::server
