#include "rdf/store_connection.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <thread>

#include "io/files.hpp"

namespace listreader::rdf {
namespace {

constexpr std::size_t kQuotedBytes = 200;
constexpr std::size_t kExaminedBytes = 4096;
constexpr std::chrono::milliseconds kLongestPause = std::chrono::minutes(1);

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
  OpenFile file(path.empty() ? nullptr : std::fopen(path.c_str(), mode), std::fclose);
  if (!path.empty() && !file) throw io::Error("{}: {}", path.string(), io::explain_errno(errno));
  return file;
}

struct ReplyFile {
  std::FILE* file;
  std::size_t limit;
  std::size_t size = 0;

  bool is_full() const { return limit > 0 && size >= limit; }

  static std::size_t write(char* bytes, std::size_t /*one*/, std::size_t count, void* handle) {
    auto& reply = *static_cast<ReplyFile*>(handle);
    const std::size_t written = std::fwrite(bytes, 1, count, reply.file);
    reply.size += written;
    return reply.is_full() ? 0 : written;
  }
};

bool is_transient(CURLcode code, long status, const std::string& detail) {
  constexpr CURLcode kCodes[] = {CURLE_COULDNT_RESOLVE_HOST,
                                 CURLE_COULDNT_RESOLVE_PROXY,
                                 CURLE_COULDNT_CONNECT,
                                 CURLE_OPERATION_TIMEDOUT,
                                 CURLE_SEND_ERROR,
                                 CURLE_RECV_ERROR,
                                 CURLE_GOT_NOTHING,
                                 CURLE_PARTIAL_FILE,
                                 CURLE_HTTP2,
                                 CURLE_HTTP2_STREAM};
  if (code != CURLE_OK) return std::ranges::count(kCodes, code) > 0;
  // Virtuoso answers 500 to bad data, and also to a deadlock, whose SQL state is 40001.
  return status == 408 || status == 429 || (status >= 502 && status <= 504) ||
         (status == 500 && detail.find("40001 Error") != std::string::npos);
}

std::string remedy_for(long status, const StoreSettings& settings) {
  if (status == 401 || status == 403) {
    return settings.how_to_sign_in + " for an account that may write";
  }
  if (status == 413) return "raise the store's limit on the size of a request";
  if (status == 405 || status == 415 || status == 501) {
    return "give the address of its Graph Store endpoint, not of its queries";
  }
  return "see the store's log";
}

}  // namespace

StoreConnection::StoreConnection(std::string_view url, StoreSettings settings)
    : address_(url), settings_(std::move(settings)), curl_(curl_easy_init(), curl_easy_cleanup) {
  if (!curl_) throw io::Error("libcurl could not be started; check that memory is free");
  CURL* curl = curl_.get();
  curl_easy_setopt(curl, CURLOPT_USERAGENT, "ListReader");
  curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
  curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT_MS,
                   static_cast<long>(settings_.connect_timeout.count()));
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(curl, CURLOPT_LOW_SPEED_TIME,
                   static_cast<long>(settings_.silence_timeout.count()));
  if (!settings_.ca_file.empty()) curl_easy_setopt(curl, CURLOPT_CAINFO, settings_.ca_file.c_str());
  authenticate();
}

void StoreConnection::authenticate() {
  CURL* curl = curl_.get();
  std::string& token = settings_.token;
  token.erase(token.find_last_not_of(" \t\r\n") + 1);
  if (std::ranges::any_of(token, [](char byte) { return byte <= ' ' || byte > '~'; })) {
    throw io::UsageError(
        "LISTREADER_STORE_TOKEN holds a space or a control character; give the token alone, "
        "without 'Bearer'");
  }
  if (!token.empty()) {
    curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(curl, CURLOPT_XOAUTH2_BEARER, token.c_str());
    return;
  }
  // With a choice, curl sends nothing secret until the store has asked.
  curl_easy_setopt(curl, CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
  const std::string& user = settings_.user.empty() ? address_.user : settings_.user;
  const std::string& password = settings_.password.empty() ? address_.password : settings_.password;
  if (!user.empty()) curl_easy_setopt(curl, CURLOPT_USERNAME, user.c_str());
  if (!password.empty()) {
    curl_easy_setopt(curl, CURLOPT_PASSWORD, password.c_str());
    return;
  }
  curl_easy_setopt(curl, CURLOPT_NETRC, static_cast<long>(CURL_NETRC_OPTIONAL));
  if (!settings_.netrc_file.empty()) {
    curl_easy_setopt(curl, CURLOPT_NETRC_FILE, settings_.netrc_file.c_str());
  }
}

/// Some stores take Basic authentication, but refuse without saying so.
bool StoreConnection::fall_back_to_basic() {
  long offered = 0;
  curl_easy_getinfo(curl_.get(), CURLINFO_HTTPAUTH_AVAIL, &offered);
  if (offered != 0 || !settings_.token.empty() || insists_on_basic_) return false;
  curl_easy_setopt(curl_.get(), CURLOPT_HTTPAUTH, CURLAUTH_BASIC);
  insists_on_basic_ = true;
  return true;
}

StoreReply StoreConnection::send(const StoreRequest& request) {
  std::chrono::milliseconds pause = settings_.first_pause;
  for (int count = 1;; ++count, pause *= 2) {
    Attempt last = attempt(request);
    if (last.status == 401 && fall_back_to_basic()) last = attempt(request);
    const StoreReply reply{last.status, last.is_cut};
    if (last.code == CURLE_OK && (reply.is_success() || last.status == 404)) return reply;
    if (!is_transient(last.code, last.status, last.detail)) {
      if (last.code == CURLE_OK && request.may_be_refused) return reply;
      fail(last);
    }
    if (count >= settings_.attempts) {
      throw StoreUnavailable("{}: after {} attempts, {}", address_.shown, count, explain(last));
    }
    curl_off_t asked = 0;
    curl_easy_getinfo(curl_.get(), CURLINFO_RETRY_AFTER, &asked);
    const std::chrono::milliseconds asked_pause =
        std::chrono::seconds(std::clamp<curl_off_t>(asked, 0, 3600));
    std::this_thread::sleep_for(std::min(std::max(pause, asked_pause), kLongestPause));
  }
}

StoreConnection::Attempt StoreConnection::attempt(const StoreRequest& request) {
  CURL* curl = curl_.get();
  const OpenFile upload = open_file(request.upload, "rbe");
  const OpenFile reply = open_file(request.reply, "wbe");
  const std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers(
      curl_slist_append(nullptr, ("Accept: " + request.accept).c_str()), curl_slist_free_all);
  if (upload) {
    curl_slist_append(headers.get(), "Content-Type: text/turtle");
    curl_easy_setopt(curl, CURLOPT_INFILESIZE_LARGE,
                     static_cast<curl_off_t>(std::filesystem::file_size(request.upload)));
  }
  curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
  curl_easy_setopt(curl, CURLOPT_UPLOAD, upload ? 1L : 0L);
  curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method);
  curl_easy_setopt(curl, CURLOPT_READDATA, upload.get());
  ReplyFile body{reply.get(), request.reply_limit};
  curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, ReplyFile::write);
  curl_easy_setopt(curl, CURLOPT_WRITEDATA, &body);
  curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers.get());

  Attempt outcome{curl_easy_perform(curl)};
  outcome.is_cut = body.is_full();
  if (outcome.is_cut) outcome.code = CURLE_OK;
  if (outcome.code == CURLE_WRITE_ERROR || std::fflush(reply.get()) != 0) {
    throw io::Error("{}: {}", request.reply.string(), io::explain_errno(errno));
  }
  curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &outcome.status);
  if (outcome.code != CURLE_OK) {
    outcome.detail = curl_easy_strerror(outcome.code);
  } else if (char* target = nullptr;
             curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &target) == CURLE_OK &&
             target != nullptr) {
    const std::optional<Iri> plain =
        Iri::from_web_address(std::string_view(target, std::strcspn(target, "?#")));
    outcome.detail = plain ? plain->text() : "another address";
  } else if (outcome.status >= 400 && outcome.status != 401 && outcome.status != 403) {
    outcome.detail = io::read_part(request.reply, 0, kExaminedBytes);
  }
  return outcome;
}

void StoreConnection::fail(const Attempt& failed) const {
  const std::string message = address_.shown + ": " + explain(failed);
  if (failed.code != CURLE_OK || failed.status < 400 || failed.status == 401 ||
      failed.status == 403) {
    throw io::Error("{}", message);
  }
  throw StoreRefusal(io::Error("{}", message), answer_of(failed));
}

std::string StoreConnection::answer_of(const Attempt& failed) const {
  const std::string detail = without_secrets(failed.detail);
  return fmt::format("{}{}", failed.status, detail.empty() ? "" : " (" + detail + ")");
}

std::string StoreConnection::explain(const Attempt& failed) const {
  if (failed.code == CURLE_PEER_FAILED_VERIFICATION || failed.code == CURLE_SSL_CACERT_BADFILE) {
    return "its certificate could not be verified; check the host name, or set "
           "LISTREADER_STORE_CA_FILE to the certificate of its issuer";
  }
  if (failed.code != CURLE_OK) {
    return fmt::format("no answer ({}); check the address, and that the store is running",
                       failed.detail);
  }
  if (failed.status / 100 == 3) {
    return fmt::format(
        "it redirects to {}; credentials are not sent on, so give that address if you trust it",
        without_secrets(failed.detail));
  }
  return fmt::format("it answered {}; {}", answer_of(failed), remedy_for(failed.status, settings_));
}

/// One short line of ASCII. An error page may repeat the request, with its credentials.
std::string StoreConnection::without_secrets(std::string text) const {
  std::vector<std::string> secrets = address_.secrets;
  secrets.insert(secrets.end(), {settings_.password, settings_.token, address_.query});
  for (const std::string& secret : secrets) {
    if (!secret.empty()) text.resize(std::min(text.find(secret), text.size()));
  }
  for (const char* scheme : {"Basic ", "Digest ", "Bearer "}) {
    text.resize(std::min(text.find(scheme), text.size()));
  }
  std::string line;
  bool in_tag = false;
  const bool is_markup = text.starts_with('<');
  for (const char byte : text) {
    in_tag = in_tag || (is_markup && byte == '<');
    const char shown = in_tag || byte < ' ' || byte > '~' ? ' ' : byte;
    if (shown != ' ' || (!line.empty() && line.back() != ' ')) line += shown;
    in_tag = in_tag && byte != '>';
  }
  line.resize(std::min(line.find_last_not_of(' ') + 1, kQuotedBytes));
  return line;
}

}  // namespace listreader::rdf
