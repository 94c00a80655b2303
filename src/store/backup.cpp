#include "store/backup.hpp"

#include "io/archive.hpp"
#include "io/files.hpp"
#include "io/output.hpp"
#include "store/address.hpp"
#include "store/grants.hpp"
#include "store/programs.hpp"
#include "store/schema.hpp"

namespace listreader::store {
namespace {

// A dump by the server's own version of the tools is the one that this server can restore.
std::string server_tool(Connection& connection, std::string_view name) {
  const int number =
      Transaction(connection, Access::read).query("SHOW server_version_num").scalar<int>();
  return postgres_program(name, std::to_string(number / 10000));
}

// The schema itself stays: its owner may lack the right to make it again.
constexpr std::string_view kEmptySchema = R"(
    SET client_min_messages = error;
    DO $$ BEGIN EXECUTE (
      SELECT string_agg(format('DROP %s IF EXISTS %s CASCADE', replace(type, ' object', ''), identity),
                        ';' ORDER BY type <> 'table')
      FROM pg_depend, pg_identify_object(classid, objid, 0)
      WHERE refclassid = 'pg_namespace'::regclass AND refobjid = 'listreader'::regnamespace
        AND deptype = 'n');
    END $$;
)";

// Dropping the tables would take them along.
void refuse_outside_dependents(Connection& connection) {
  const auto dependent = Transaction(connection, Access::read)
                             .query(R"(
      SELECT pg_describe_object(d.classid, d.objid, 0)
      FROM pg_depend d
      JOIN pg_class ours ON d.refclassid = 'pg_class'::regclass AND ours.oid = d.refobjid
      LEFT JOIN pg_rewrite rule ON d.classid = 'pg_rewrite'::regclass AND rule.oid = d.objid
      LEFT JOIN pg_constraint c ON d.classid = 'pg_constraint'::regclass AND c.oid = d.objid
      JOIN pg_class theirs ON theirs.oid = coalesce(rule.ev_class, c.conrelid)
      WHERE ours.relnamespace = 'listreader'::regnamespace
        AND theirs.relnamespace <> ours.relnamespace)")
                             .scalar<std::string>();
  if (dependent.empty()) return;
  throw io::Error(
      "{} depends on the tables that would be replaced; drop it first, or restore into "
      "another database",
      dependent);
}

std::filesystem::path as_plain_file(const std::filesystem::path& file,
                                    const io::TemporaryFolder& scratch) {
  if (io::compression_of(file) == io::Compression::none) return file;
  io::Unpacker packed(file);
  io::Output plain(scratch.path() / "dump");
  for (std::string_view block; !(block = packed.read()).empty();) plain.write(block);
  plain.commit();
  return scratch.path() / "dump";
}

}  // namespace

void back_up(Connection& connection, const std::filesystem::path& file) {
  auto output = io::Output::as_named(file);
  const io::TemporaryFolder scratch;
  const auto dump = scratch.path() / "dump";
  run_or_throw({.arguments = {server_tool(connection, "pg_dump"), "--schema=listreader",
                              "--format=custom", "--no-password", "--file", dump},
                .environment = as_environment(connection.address()),
                .package = "postgresql-client"},
               "cannot back up the database");
  io::read_blocks(dump, [&](std::string_view block) { output.write(block); });
  output.commit();
}

bool holds_data(Transaction& transaction) {
  const auto tables = transaction.query(
      "SELECT quote_ident(tablename) FROM pg_tables "
      "WHERE schemaname = 'listreader' AND tablename NOT IN ('migrations', 'label_numbers')");
  for (const std::string& table : tables.first_column<std::string>()) {
    if (!transaction.query("SELECT FROM " + table + " LIMIT 1").empty()) return true;
  }
  return false;
}

bool restore(Connection& connection, const std::filesystem::path& file) {
  refuse_outside_dependents(connection);
  const std::string unpacker = server_tool(connection, "pg_restore");
  const io::TemporaryFolder scratch;
  const std::filesystem::path dump = as_plain_file(file, scratch);
  const auto unpack = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {unpacker, "--schema=listreader"});
    arguments.insert(arguments.end(), {"--", dump});
    return run_or_throw({.arguments = arguments, .package = "postgresql-client"},
                        file.string() + " is not a whole backup from `listreader db backup`");
  };
  // Unpacking it first finds a truncated file before anything is dropped.
  const auto before = scratch.path() / "before.sql";
  const auto content = scratch.path() / "content.sql";
  const auto after = scratch.path() / "after.sql";
  unpack({"--no-owner", "--no-privileges", "--file", content});
  const bool leaves_grants =
      unpack({"--list"}).find(" ACL ") != std::string::npos && !read(connection, has_grants);

  io::write_file(before, std::string(kEmptySchema) + read(connection, script_to_act_as_owner));
  io::write_file(
      after, fmt::format(
                 "SET client_encoding = UTF8;\n"
                 "DO $$ BEGIN IF (SELECT max(version) FROM listreader.migrations) > {} THEN RAISE "
                 "'the backup is from a newer release; upgrade listreader'; END IF; END $$;\n{}{}",
                 schema_version(), migrations_for_psql(), read(connection, script_to_grant_again)));
  run_or_throw({.arguments = {server_tool(connection, "psql"), "--no-psqlrc", "--no-password",
                              "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1", "--file",
                              before, "--file", content, "--file", after},
                .environment = as_environment(connection.address()),
                .package = "postgresql-client"},
               "cannot restore " + file.string());
  return leaves_grants;
}

}  // namespace listreader::store
