// HTTP by Boost.Beast. Each connection has a thread, so a slow request holds up no other.
#include "server/listener.hpp"

#include <fcntl.h>

// Boost 1.74 uses std::exchange without including it.
// clang-format off
#include <utility>
// clang-format on

#include <atomic>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <list>
#include <thread>

#include "io/strings.hpp"

namespace listreader::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::size_t kMaxConnections = 128;
constexpr std::uint32_t kMaxHeaderBytes = 64 << 10;  // other local servers' cookies come here too
constexpr std::size_t kBlockBytes = 64 << 10;
constexpr auto kPatience = 10s;      // for a request's header, and for a body to begin
constexpr auto kTimePerByte = 10us;  // that a body may take beyond that: 100 kB/s
constexpr auto kSendPatience = 60s;  // for the browser to take one write

// The programs that the server starts, PostgreSQL among them, must not hold its sockets.
void close_on_exec(int descriptor) { ::fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

class Session : public io::Sink {
 public:
  Session(Tcp::socket socket, const Handler& handler)
      : handler_(handler), descriptor_(socket.release()) {
    close_on_exec(descriptor_);
    // Beast closes its socket on a timeout, and interrupt() needs one that stays open.
    stream_.socket().assign(Tcp::v4(), ::fcntl(descriptor_, F_DUPFD_CLOEXEC, 0));
    stream_.socket().set_option(Tcp::no_delay(true));
    buffer_.reserve(kBlockBytes);
    thread_ = std::thread([this] { run(); });
  }

  ~Session() override {
    interrupt();
    thread_.join();
    ::close(descriptor_);
  }

  bool has_ended() const { return has_ended_; }
  void interrupt() const { ::shutdown(descriptor_, SHUT_RDWR); }

  /// Sends one chunk of a streamed response.
  void write(std::string_view bytes) override {
    if (!bytes.empty()) send(fmt::format("{:x}\r\n{}\r\n", bytes.size(), bytes));
  }

 private:
  using Parser = http::request_parser<http::buffer_body>;
  using Done = std::function<void(beast::error_code, std::size_t)>;

  void run() {
    try {
      while (answer_request()) {
      }
      drain();
    } catch (const std::exception&) {
      // The browser has gone, or a streamed response failed; closing tells it so.
    }
    interrupt();
    has_ended_ = true;
  }

  // Only Beast's asynchronous operations have time limits.
  beast::error_code wait_for(Clock::time_point deadline, const std::function<void(Done)>& start) {
    beast::error_code result;
    stream_.expires_at(deadline);
    start([&](beast::error_code error, std::size_t /*bytes*/) { result = error; });
    context_.restart();
    context_.run();
    return result;
  }

  // Returns whether another may follow.
  bool answer_request() {
    Parser parser;
    parser.header_limit(kMaxHeaderBytes);
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    const auto error = wait_for(Clock::now() + kPatience, [&](Done done) {
      http::async_read_header(stream_, buffer_, parser, std::move(done));
    });
    if (error) {
      if (parser.got_some()) {
        respond({.media_type = "text/plain",
                 .body = error.message(),
                 .status = error == http::error::header_limit ? 431 : 400},
                false, true);
      }
      return false;
    }
    const Request request = request_of(parser);
    const Response response = handler_(request);
    const bool keep_alive = parser.is_done() && parser.get().keep_alive();
    respond(response, keep_alive, request.method != "HEAD");
    return keep_alive;
  }

  Request request_of(Parser& parser) {
    Request request{std::string(parser.get().method_string()), std::string(parser.get().target())};
    for (const auto& field : parser.get()) {
      std::string& value = request.headers[io::ascii_lower(std::string(field.name_string()))];
      value += (value.empty() ? "" : ",") + std::string(field.value());
    }
    request.read_body = [this, &parser](io::Sink& sink, std::uint64_t max_bytes) {
      read_body(parser, sink, max_bytes);
    };
    return request;
  }

  void read_body(Parser& parser, io::Sink& sink, std::uint64_t max_bytes) {
    const auto check_size = [&](std::uint64_t bytes) {
      if (bytes > max_bytes) {
        throw Refusal(413, "the request has over {} MB; send less at once", max_bytes >> 20);
      }
    };
    check_size(parser.content_length().value_or(0));
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      send("HTTP/1.1 100 Continue\r\n\r\n");
    }
    const auto start = Clock::now();
    std::string block(kBlockBytes, '\0');
    for (std::uint64_t total = 0; !parser.is_done();) {
      parser.get().body() = {.data = block.data(), .size = block.size()};
      const auto deadline =
          std::min<Clock::time_point>(Clock::now(), start + kTimePerByte * total) + kPatience;
      const auto error = wait_for(deadline, [&](Done done) {
        http::async_read_some(stream_, buffer_, parser, std::move(done));
      });
      if (error && error != http::error::need_buffer) {
        throw Refusal(400, "the request broke off ({}); send it again", error.message());
      }
      const std::size_t size = block.size() - parser.get().body().size;
      check_size(total += size);
      sink.write(std::string_view(block).substr(0, size));
    }
  }

  void respond(const Response& response, bool keep_alive, bool with_body) {
    std::string head =
        fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nConnection: {}\r\n", response.status,
                    std::string(http::obsolete_reason(http::int_to_status(response.status))),
                    response.media_type, keep_alive ? "keep-alive" : "close");
    for (const auto& [name, value] : response.headers) {
      head += fmt::format("{}: {}\r\n", name, value);
    }
    if (!response.stream) {
      return send(fmt::format("{}Content-Length: {}\r\n\r\n{}", head, response.body.size(),
                              with_body ? std::string_view(response.body) : ""));
    }
    send(head + "Transfer-Encoding: chunked\r\n\r\n");
    response.stream(*this);
    send("0\r\n\r\n");
  }

  void send(std::string_view bytes) {
    const auto error = wait_for(Clock::now() + kSendPatience, [&](Done done) {
      asio::async_write(stream_, asio::buffer(bytes.data(), bytes.size()), std::move(done));
    });
    if (error) throw beast::system_error(error);
  }

  // Closing with input unread would reset the connection, and the refusal would be lost.
  void drain() {
    stream_.socket().shutdown(Tcp::socket::shutdown_send);
    const auto deadline = Clock::now() + 2s;
    std::string block(kBlockBytes, '\0');
    const auto read = [&](Done done) {
      stream_.async_read_some(asio::buffer(block), std::move(done));
    };
    while (Clock::now() < deadline && !wait_for(deadline, read)) {
    }
  }

  const Handler& handler_;
  int descriptor_;
  asio::io_context context_;
  beast::tcp_stream stream_{context_};
  beast::flat_buffer buffer_{4 * kBlockBytes};
  std::atomic<bool> has_ended_ = false;
  std::thread thread_;
};

Tcp::acceptor open_acceptor(asio::io_context& context, int port) {
  try {
    Tcp::acceptor acceptor(context,
                           {asio::ip::address_v4::loopback(), static_cast<std::uint16_t>(port)});
    close_on_exec(acceptor.native_handle());
    return acceptor;
  } catch (const beast::system_error& error) {
    throw io::Error("port {}: {}; choose another with --port, or 0 for a free one", port,
                    error.code().message());
  }
}

}  // namespace

void listen_on_loopback(int port, const Handler& handler, const std::function<void(int)>& ready) {
  asio::io_context context;
  Tcp::acceptor acceptor = open_acceptor(context, port);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  signals.async_wait([&](beast::error_code /*error*/, int /*signal*/) { context.stop(); });

  std::list<Session> sessions;
  std::function<void(beast::error_code, Tcp::socket)> take = [&](beast::error_code error,
                                                                 Tcp::socket socket) {
    sessions.remove_if([](const Session& session) { return session.has_ended(); });
    if (!error && sessions.size() < kMaxConnections) {
      sessions.emplace_back(std::move(socket), handler);
    }
    acceptor.async_accept(take);
  };
  acceptor.async_accept(take);
  ready(acceptor.local_endpoint().port());
  context.run();

  signals.clear();  // a second signal ends the process at once
  acceptor.close();
  for (const Session& session : sessions) session.interrupt();
}

}  // namespace listreader::server
