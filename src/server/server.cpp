#include "server/server.hpp"

#include <filesystem>

#include "io/embedded.hpp"
#include "server/guards.hpp"
#include "server/listener.hpp"
#include "server/remedies.hpp"
#include "server/routes.hpp"

namespace listreader::embedded {
std::span<const io::EmbeddedFile> page();
}

namespace listreader::server {
namespace {

Response page_file(std::string_view path) {
  static const std::map<std::filesystem::path, std::string> kMediaTypes{{".html", "text/html"},
                                                                        {".css", "text/css"},
                                                                        {".js", "text/javascript"},
                                                                        {".svg", "image/svg+xml"}};
  const io::EmbeddedFile* file =
      io::find_embedded(embedded::page(), path.empty() ? "index.html" : path);
  if (file == nullptr) {
    throw Refusal(404, "there is nothing at this address; open the one that the server printed");
  }
  return {kMediaTypes.at(std::filesystem::path(file->name).extension()) + "; charset=utf-8",
          std::string(file->content)};
}

const std::vector<Route>& routes() {
  static const std::vector<Route> all = [] {
    std::vector<Route> joined;
    for (const auto group :
         {library_routes, upload_routes, section_routes, outline_routes, audit_routes, form_routes,
          question_routes, answer_routes, record_routes, page_routes, template_routes,
          people_routes, value_routes, export_routes, search_routes, publishing_routes}) {
      for (const Route& route : group()) joined.push_back(route);
    }
    return joined;
  }();
  return all;
}

Response dispatch(const Request& request, std::string_view token, Context& context) {
  const std::string_view target = admit(request, token);
  const std::string_view path = target.substr(0, target.find('?'));
  const std::string_view query = target.substr(std::min(path.size() + 1, target.size()));
  constexpr std::string_view kApi = "api/";
  for (const Route& route : routes()) {
    if (route.method == request.method && path.starts_with(kApi) &&
        path.substr(kApi.size()) == route.name) {
      return route.answer({request, Query(query), context});
    }
  }
  if (request.method == "GET" || request.method == "HEAD") return page_file(path);
  throw Refusal(405, "this address does not take that method; use the page");
}

Response respond_to(const Request& request, std::string_view token, Context& context) {
  const auto failure = [](int status, const std::exception& error) {
    return Response{
        .media_type = "text/plain; charset=utf-8", .body = explain(error), .status = status};
  };
  try {
    return dispatch(request, token, context);
  } catch (const Refusal& error) {
    return failure(error.status(), error);
  } catch (const io::NotFound& error) {
    return failure(404, error);
  } catch (const io::Conflict& error) {
    return failure(409, error);
  } catch (const io::Unavailable& error) {
    return failure(503, error);
  } catch (const io::Error& error) {
    return failure(400, error);
  } catch (const std::exception& error) {
    return failure(500, error);
  }
}

}  // namespace

void serve(const Connect& connect, int port,
           const std::function<void(const std::string&)>& announce) {
  Context context{SessionPool(connect), SessionPool(connect)};
  const std::string token = new_token();
  const auto handler = [&](const Request& request) {
    Response response = respond_to(request, token, context);
    add_security_headers(response);
    return response;
  };
  listen_on_loopback(port, handler, [&](int bound) {
    announce(fmt::format("http://127.0.0.1:{}/{}/", bound, token));
  });
}

}  // namespace listreader::server
