// The calls that the page makes, under api/. Most name their book in the query.
#pragma once

#include <string>
#include <vector>

#include "app/runs.hpp"
#include "app/uploads.hpp"
#include "server/http.hpp"
#include "server/session_pool.hpp"

namespace listreader::server {

/// What lasts from one request to the next.
struct Context {
  SessionPool sessions;
  SessionPool background;  // for long readings of a book, which its questions must not wait for
  app::InterimRuns runs;
  app::ScanReader scans;
};

struct Call {
  const Request& request;
  Query query;
  Context& context;

  std::string book() const { return query.text("book"); }
  std::string series() const { return query.text("series"); }
  std::shared_ptr<app::Library> library() const { return context.sessions.borrow(); }
  SessionPool::LockedBook open_book() const { return context.sessions.open(book()); }
};

struct Route {
  std::string_view method;  // only POST changes the user's work
  std::string_view name;
  Response (*answer)(const Call&) = nullptr;
};

// Each is defined in the file of its name.
std::vector<Route> library_routes();
std::vector<Route> upload_routes();
std::vector<Route> section_routes();
std::vector<Route> outline_routes();
std::vector<Route> audit_routes();
std::vector<Route> form_routes();
std::vector<Route> question_routes();
std::vector<Route> answer_routes();
std::vector<Route> record_routes();
std::vector<Route> page_routes();
std::vector<Route> template_routes();
std::vector<Route> people_routes();
std::vector<Route> value_routes();
std::vector<Route> export_routes();
std::vector<Route> search_routes();
std::vector<Route> publishing_routes();

}  // namespace listreader::server
