#include "store/private_cluster.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "io/digest.hpp"
#include "io/environment.hpp"
#include "io/files.hpp"
#include "store/programs.hpp"
#include "store/server_account.hpp"

namespace listreader::store {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSocketFolderBytes = 93;
constexpr std::uintmax_t kNewClusterMegabytes = 40;
constexpr std::uintmax_t kLogSegmentMegabytes = 16;
constexpr std::chrono::seconds kStartPatience{60};

void check_call(int result, const fs::path& path) {
  if (result != 0) throw io::Error("{}: {}", path.string(), io::explain_errno(errno));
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

// pg_ctl hands its arguments to a shell, so the folder's name goes by the environment instead.
io::Command server_command(const fs::path& data, const std::vector<std::string>& arguments) {
  io::Command command = as_server_account(data, arguments);
  command.environment = {"PGDATA=" + data.string()};
  return command;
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
  const auto variable = [](const char* name) { return fs::path(io::environment_variable(name)); };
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
      return is_server_folder(socket_folder_) ? std::make_unique<Connection>(address()) : nullptr;
    } catch (const Unreachable& error) {
      failure = error.what();
      return nullptr;
    }
  };
  if (auto connection = try_to_connect()) return connection;

  make_home(home_);
  const io::Descriptor lock = lock_home();
  if (!fs::exists(data_)) create();
  const std::string pg_ctl = control_program();
  if (!is_running(pg_ctl)) {
    check_version();
    start(pg_ctl);
  }
  // After a crash the server runs for a while before it takes connections.
  const auto deadline = std::chrono::steady_clock::now() + kStartPatience;
  while (std::chrono::steady_clock::now() < deadline) {
    if (auto connection = try_to_connect()) return connection;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    if (!is_running(pg_ctl)) start(pg_ctl);
  }
  throw Unreachable("the private database does not answer ({}); see {}/server.log",
                    failure.substr(0, failure.find(';')), data_.string());
}

bool PrivateCluster::stop() const {
  if (!fs::exists(data_)) return false;
  const io::Descriptor lock = lock_home();
  const std::string pg_ctl = control_program();
  if (!is_running(pg_ctl)) return false;
  shut_down(pg_ctl);
  return true;
}

io::Descriptor PrivateCluster::lock_home() const {
  const fs::path path = home_ / "lock";
  io::Descriptor lock(::open(path.c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0600));
  check_call(lock.is_open() ? ::flock(lock.number(), LOCK_EX) : -1, path);
  return lock;
}

int PrivateCluster::version() const {
  return static_cast<int>(std::strtol(io::read_file(data_ / "PG_VERSION").c_str(), nullptr, 10));
}

std::string PrivateCluster::control_program() const {
  return postgres_program("pg_ctl", std::to_string(version()));
}

void PrivateCluster::create() const {
  if (fs::exists(upgraded_folder())) return fs::rename(upgraded_folder(), data_);
  if (io::run(as_server_account(home_, {"true"})).status != 0) {
    throw io::Error(
        "{}: the user postgres, who runs root's database, cannot enter this folder; set "
        "LISTREADER_HOME to one that it can enter, such as /var/lib/listreader",
        home_.string());
  }
  // A cluster appears whole or not at all.
  const fs::path draft = home_ / fmt::format("postgres.new-{}", ::getpid());
  initialize(draft, postgres_program("initdb"), {});
  fs::rename(draft, data_);
}

void PrivateCluster::initialize(const fs::path& folder, const std::string& initdb,
                                const std::vector<std::string>& options) const {
  check_room(home_, kNewClusterMegabytes);
  std::vector<std::string> arguments{initdb,
                                     "--username=listreader",
                                     "--auth-local=trust",
                                     "--auth-host=reject",
                                     "--encoding=UTF8",
                                     "--locale=C.UTF-8"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  try {
    make_server_folder(folder);
    run_or_throw(server_command(folder, arguments),
                 "cannot make the private database in " + home_.string());
  } catch (const io::Error&) {
    fs::remove_all(folder);
    throw;
  }
}

void PrivateCluster::start(const std::string& pg_ctl) const {
  if (!fs::exists(socket_folder_)) make_server_folder(socket_folder_);
  if (!is_server_folder(socket_folder_)) {
    throw io::Error(
        "{}: others own this folder or can enter it; give it to the database's user "
        "with mode 700",
        socket_folder_.string());
  }
  const std::string settings = fmt::format(
      "-k {} -p 5432 -c listen_addresses= -c unix_socket_permissions=0700 -c jit=off "
      "-c wal_level=minimal -c max_wal_senders=0 -c max_wal_size=4GB -c wal_buffers=16MB "
      "-c log_checkpoints=off -c log_min_error_statement=panic "
      "-c join_collapse_limit=16 -c from_collapse_limit=16",
      socket_folder_.string());
  const auto command = server_command(
      data_, {pg_ctl, "start", "--wait", "--timeout=600", "--log=server.log", "-o", settings});
  // The sessions of a killed server hold its shared memory until they notice.
  for (int attempt = 0; attempt < 10; ++attempt) {
    if (io::run(command).status == 0) return;
    check_room(home_, kLogSegmentMegabytes);
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
  }
  run_or_throw(command, fmt::format("cannot start the private database (see {}/server.log)",
                                    data_.string()));
}

void PrivateCluster::shut_down(const std::string& pg_ctl) const {
  run_or_throw(server_command(data_, {pg_ctl, "stop", "--mode=fast", "--wait"}),
               "cannot stop the private database");
  if (socket_folder_ != data_) ::rmdir(socket_folder_.c_str());
}

bool PrivateCluster::is_running(const std::string& pg_ctl) const {
  return io::run(server_command(data_, {pg_ctl, "status"})).status == 0;
}

}  // namespace listreader::store
