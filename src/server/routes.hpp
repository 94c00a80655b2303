// The calls that the page makes, under api/. Most name their book in the query.
#pragma once

#include <string>
#include <vector>

#include "server/http.hpp"
#include "server/workroom.hpp"

namespace listreader::server {

struct Call {
  const Request& request;
  Query query;
  Workroom& workroom;

  std::string book() const { return query.text("book"); }
};

struct Route {
  std::string_view method;  // only POST changes the user's work
  std::string_view name;
  Response (*answer)(const Call&) = nullptr;
};

// Each is defined in the file of its name.
std::vector<Route> library_routes();
std::vector<Route> form_routes();
std::vector<Route> labelling_routes();
std::vector<Route> review_routes();
std::vector<Route> export_routes();

}  // namespace listreader::server
