// Runs the commands that the manual shows: each page's `sh` blocks, in order, in a new workspace.
#include "cli/fixture.hpp"

namespace listreader::test {
namespace {

std::string shell_blocks(const std::filesystem::path& page) {
  std::string script;
  bool in_block = false;
  for (const std::string& line : lines_of(io::read_file(page))) {
    if (line.starts_with("```")) {
      in_block = line == "```sh";
    } else if (in_block) {
      script += line + '\n';
    }
  }
  return script;
}

TEST(Manual, EveryCommandThatItShowsSucceeds) {
  int pages_run = 0;
  for (const auto& page : std::filesystem::directory_iterator(source_path("docs"))) {
    const std::string script = page.path().extension() == ".md" ? shell_blocks(page) : "";
    if (script.empty()) continue;
    const Workspace workspace;
    for (const char* folder : {"examples", "ontologies", "queries"}) {
      std::filesystem::create_directory_symlink(source_path(folder), workspace.path(folder));
    }
    io::Command command = workspace.command({});
    command.arguments = {"bash",
                         "-euxo",
                         "pipefail",
                         "-c",
                         "cd \"$0\"; PATH=$1:$PATH\n" + script,
                         workspace.path(""),
                         binary_path("")};
    const io::Outcome outcome = io::run(command);
    EXPECT_EQ(outcome.status, 0) << page.path() << '\n' << outcome.errors;
    ++pages_run;
  }
  EXPECT_GE(pages_run, 3);
}

TEST(Manual, TheManPageAndTheCompletionKnowTheCommands) {
  const Workspace workspace(Workspace::Server::own);
  const io::Outcome page =
      io::run({{"man", "--warnings", "-l", "-"}, workspace.output({"manual"})});
  EXPECT_THAT(page.output, AllOf(HasSubstr("db restore FILE"), HasSubstr("confidence")));
  EXPECT_EQ(page.errors, "");
  const auto complete = [script = workspace.output({"completion"})](const std::string& words) {
    return io::run({{"bash"}, script + "COMP_WORDS=(listreader " + words + R"()
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _listreader listreader "${COMP_WORDS[-1]}"
        echo "${COMPREPLY[@]}")"})
        .output;
  };
  EXPECT_EQ(complete("ex"), "extract export\n");
  EXPECT_EQ(complete("db re"), "restore\n");
  EXPECT_EQ(complete("export book --min"), "--min-confidence\n");
}

}  // namespace
}  // namespace listreader::test
