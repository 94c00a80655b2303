#include "store/private_cluster.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>

#include "io/digest.hpp"
#include "io/files.hpp"
#include "store/programs.hpp"

namespace listreader::store {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSocketFolderBytes = 93;
constexpr std::uintmax_t kNewClusterMegabytes = 40;
constexpr std::uintmax_t kLogSegmentMegabytes = 16;
constexpr std::chrono::seconds kStartPatience{60};

struct Account {
  uid_t user;
  gid_t group;
};

Account server_account() {
  if (::geteuid() != 0) return {::geteuid(), ::getegid()};
  const passwd* postgres = ::getpwnam("postgres");
  if (postgres == nullptr) {
    throw io::Error(
        "there is no user postgres to run the database; install the package postgresql");
  }
  return {postgres->pw_uid, postgres->pw_gid};
}

std::vector<std::string> as_server_account() {
  if (::geteuid() != 0) return {};
  const Account account = server_account();
  return {"setpriv", fmt::format("--reuid={}", account.user),
          fmt::format("--regid={}", account.group), "--clear-groups"};
}

void check_call(int result, const fs::path& path) {
  if (result != 0) throw io::Error("{}: {}", path.string(), io::explain_errno(errno));
}

void make_server_folder(const fs::path& folder) {
  const Account account = server_account();
  check_call(::mkdir(folder.c_str(), 0700), folder);
  check_call(::chown(folder.c_str(), account.user, account.group), folder);
}

void make_home(const fs::path& home) {
  if (fs::is_directory(home)) return;
  make_home(home.parent_path());
  if (::mkdir(home.c_str(), 0700) != 0 && errno != EEXIST) check_call(-1, home);
  if (::geteuid() == 0) ::chmod(home.c_str(), 0711);  // for the user postgres to pass through
}

// PostgreSQL cannot even log why it failed on a full disk.
void check_room(const fs::path& home, std::uintmax_t megabytes) {
  if (fs::space(home).available < megabytes << 20) {
    throw io::Error("{}: {}", home.string(), io::explain_errno(ENOSPC));
  }
}

io::Descriptor lock_home(const fs::path& home) {
  const fs::path path = home / "lock";
  io::Descriptor lock(::open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600));
  check_call(lock.is_open() ? ::flock(lock.number(), LOCK_EX) : -1, path);
  return lock;
}

// A socket's path must be short, and commas and quotes in it mean something to libpq.
fs::path socket_folder_for(const fs::path& data) {
  const std::string& path = data.native();
  const auto plain = [](unsigned char character) {
    return std::isalnum(character) != 0 ||
           std::string_view("/._-").find(character) != std::string::npos;
  };
  if (path.size() <= kMaxSocketFolderBytes && std::ranges::all_of(path, plain)) return data;
  return "/tmp/listreader-" + io::Digest().add(path).hex();
}

}  // namespace

fs::path default_home() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return fs::path(value == nullptr ? "" : value);
  };
  if (auto home = variable("LISTREADER_HOME"); !home.empty()) return home;
  if (::geteuid() == 0) return "/var/lib/listreader";
  if (const auto data = variable("XDG_DATA_HOME"); !data.empty()) return data / "listreader";
  if (const auto home = variable("HOME"); !home.empty()) return home / ".local/share/listreader";
  throw io::Error("there is no home folder for the database; set LISTREADER_HOME or use --db");
}

PrivateCluster::PrivateCluster(const fs::path& home)
    : home_(fs::weakly_canonical(fs::absolute(home))),
      data_(home_ / "postgres"),
      socket_folder_(socket_folder_for(data_)) {}

std::string PrivateCluster::address() const {
  return fmt::format("postgresql:///postgres?host={}&port=5432&user=listreader",
                     socket_folder_.string());
}

std::unique_ptr<Connection> PrivateCluster::connect() const {
  std::string failure;
  const auto try_to_connect = [&]() -> std::unique_ptr<Connection> {
    try {
      return socket_folder_is_ours() ? std::make_unique<Connection>(address()) : nullptr;
    } catch (const Unreachable& error) {
      failure = error.what();
      return nullptr;
    }
  };
  if (auto connection = try_to_connect()) return connection;

  make_home(home_);
  const io::Descriptor lock = lock_home(home_);
  if (!fs::exists(data_)) create();
  if (!is_running()) start();
  // After a crash the server runs for a while before it takes connections.
  const auto deadline = std::chrono::steady_clock::now() + kStartPatience;
  while (std::chrono::steady_clock::now() < deadline) {
    if (auto connection = try_to_connect()) return connection;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    if (!is_running()) start();
  }
  throw Unreachable("the private database does not answer ({}); see {}/server.log",
                    failure.substr(0, failure.find(';')), data_.string());
}

bool PrivateCluster::stop() const {
  if (!fs::exists(data_)) return false;
  const io::Descriptor lock = lock_home(home_);
  if (!is_running()) return false;
  run_or_throw(server_command(data_, "pg_ctl", {"stop", "--mode=fast", "--wait"}),
               "cannot stop the private database");
  if (socket_folder_ != data_) ::rmdir(socket_folder_.c_str());
  return true;
}

void PrivateCluster::create() const {
  io::Command enter{.arguments = as_server_account(), .package = "util-linux"};
  enter.arguments.insert(enter.arguments.end(), {"test", "-x", home_});
  if (io::run(enter).status != 0) {
    throw io::Error(
        "{}: the user postgres, who runs root's database, cannot enter this folder; set "
        "LISTREADER_HOME to one that it can enter, such as /var/lib/listreader",
        home_.string());
  }
  check_room(home_, kNewClusterMegabytes);
  // A cluster appears whole or not at all.
  const fs::path draft = home_ / fmt::format("postgres.new-{}", ::getpid());
  try {
    make_server_folder(draft);
    run_or_throw(server_command(draft, "initdb",
                                {"--username=listreader", "--auth-local=trust",
                                 "--auth-host=reject", "--encoding=UTF8", "--locale=C.UTF-8"}),
                 "cannot make the private database in " + home_.string());
  } catch (const io::Error&) {
    fs::remove_all(draft);
    throw;
  }
  fs::rename(draft, data_);
}

void PrivateCluster::start() const {
  if (!fs::exists(socket_folder_)) make_server_folder(socket_folder_);
  if (!socket_folder_is_ours()) {
    throw io::Error(
        "{}: others own this folder or can enter it; give it to the database's user "
        "with mode 700",
        socket_folder_.string());
  }
  const std::string settings = fmt::format(
      "-k {} -p 5432 -c listen_addresses= -c unix_socket_permissions=0700 -c jit=off "
      "-c wal_level=minimal -c max_wal_senders=0 -c max_wal_size=4GB -c wal_buffers=16MB "
      "-c log_checkpoints=off -c log_min_error_statement=panic",
      socket_folder_.string());
  const auto command = server_command(
      data_, "pg_ctl", {"start", "--wait", "--timeout=600", "--log=server.log", "-o", settings});
  // The sessions of a killed server hold its shared memory until they notice.
  for (int attempt = 0; attempt < 10; ++attempt) {
    if (io::run(command).status == 0) return;
    check_room(home_, kLogSegmentMegabytes);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
  }
  run_or_throw(command, fmt::format("cannot start the private database (see {}/server.log)",
                                    data_.string()));
}

bool PrivateCluster::is_running() const {
  return io::run(server_command(data_, "pg_ctl", {"status"})).status == 0;
}

bool PrivateCluster::socket_folder_is_ours() const {
  struct stat status {};
  return ::lstat(socket_folder_.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
         status.st_uid == server_account().user && (status.st_mode & 077) == 0;
}

// pg_ctl hands its arguments to a shell, so the folder's name goes by the environment instead.
io::Command PrivateCluster::server_command(const fs::path& data, std::string_view program,
                                           const std::vector<std::string>& arguments) const {
  std::string version;
  if (fs::exists(data_ / "PG_VERSION")) version = io::read_file(data_ / "PG_VERSION");
  io::Command command{.arguments = as_server_account(),
                      .environment = {"PGDATA=" + data.string()},
                      .package = "util-linux"};
  command.arguments.insert(command.arguments.end(),
                           {"env", "--chdir=" + data.string(),
                            postgres_program(program, version.substr(0, version.find('\n')))});
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

}  // namespace listreader::store
