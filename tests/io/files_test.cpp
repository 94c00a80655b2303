#include "io/files.hpp"

#include <gmock/gmock.h>

#include "io/charset.hpp"
#include "io/digest.hpp"
#include "io/output.hpp"
#include "io/subprocess.hpp"
#include "support/errors.hpp"

namespace listreader::io {
namespace {

using namespace std::string_literals;
using test::error_of;
using testing::HasSubstr;

TEST(Files, AMissingFileIsNamedWithTheRemedy) {
  EXPECT_EQ(error_of([] { read_file("nowhere.txt"); }),
            "nowhere.txt: no such file or folder; check the path");
}

TEST(Files, AFileOverTheLimitIsRefused) {
  const TemporaryFolder folder;
  write_file(folder.path() / "big", std::string(100, 'x'));
  EXPECT_THAT(error_of([&] { read_file(folder.path() / "big", 99); }), HasSubstr("limit"));
}

TEST(Files, AreHandedOverInFullBlocksAsTheyAreWhateverTheirName) {
  const TemporaryFolder folder;
  for (const auto& [content, expected] :
       {std::pair{"", ""}, {"abcdef", "abc|def|"}, {"abcdefg", "abc|def|g|"}}) {
    write_file(folder.path() / "a.gz", content);
    std::string blocks;
    read_blocks(folder.path() / "a.gz", [&](auto block) { blocks.append(block) += '|'; }, 3);
    EXPECT_EQ(blocks, expected);
  }
  EXPECT_THAT(error_of([&] { read_file(folder.path()); }), HasSubstr("it is a folder"));
}

TEST(Files, GzipWithinAnotherCompressionIsRefusedSinceItCannotBeChecked) {
  const TemporaryFolder folder;
  const std::string gzipped = run({{"gzip"}, "text"}).output;
  for (const char* name : {"twice.gz", "twice.zst"}) {
    auto output = Output::as_named(folder.path() / name);
    output.write(gzipped);
    output.commit();
    EXPECT_THAT(error_of([&] { read_file(folder.path() / name); }), HasSubstr("compressed twice"));
  }
}

TEST(Packing, GivesTheBytesBackOrSaysThatTheyAreDamaged) {
  for (const std::string& bytes : {""s, "a\0b"s, std::string(1 << 20, 'x')}) {
    const std::string packed = pack(bytes);
    EXPECT_EQ(unpack(packed), bytes);
    EXPECT_THAT(error_of([&] { unpack(packed.substr(1)); }), HasSubstr("zstd failed"));
    EXPECT_THAT(error_of([&] { unpack(packed.substr(0, packed.size() - 1)); }),
                HasSubstr("zstd failed"));
  }
}

TEST(Output, AnAbandonedWriteLeavesTheEarlierFileAndNothingElse) {
  const TemporaryFolder folder;
  write_file(folder.path() / "out", "earlier");
  Output(folder.path() / "out").write(std::string(1 << 20, 'x'));
  EXPECT_EQ(read_file(folder.path() / "out"), "earlier");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Output, AWriteTakesAwayTheDraftOfOneThatWasKilled) {
  const TemporaryFolder folder;
  write_file(folder.path() / (".listreader-" + Digest().add("out").hex() + ".part"), "killed");
  write_file(folder.path() / "out", "whole");
  EXPECT_EQ(read_file(folder.path() / "out"), "whole");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Output, AFullDiskIsReported) {
  EXPECT_THAT(error_of([] { write_file("/dev/full", "x"); }), HasSubstr("the disk is full"));
}

TEST(Charset, AByteOrderMarkNamesTheEncoding) {
  EXPECT_EQ(decode("\xEF\xBB\xBFé", "f"), "é");
  EXPECT_EQ(decode("\xFF\xFE\xE9\0"s, "f"), "é");
  EXPECT_EQ(decode("\xFE\xFF\0\xE9"s, "f"), "é");
}

TEST(Charset, InvalidBytesAreAnErrorThatGivesTheLine) {
  EXPECT_THAT(error_of([] { decode("a\nb\xE9 c", "f.txt"); }),
              testing::AllOf(HasSubstr("f.txt: line 2"), HasSubstr("save it as UTF-8")));
  EXPECT_EQ(decode("b\xE9", "f", "windows-1252"), "bé");
}

TEST(Charset, NormalTextIsComposedWithLineFeedsAndNoNul) {
  EXPECT_EQ(normalize("e\u0301\r\nb\rc\0d"s), "é\nb\nc\uFFFDd");
}

TEST(Subprocess, CapturesBothStreamsAndTheStatus) {
  const Outcome outcome = run({.arguments = {"sh", "-c", "cat; echo $WORD >&2; exit 3"},
                               .input = "in",
                               .environment = {"WORD=err"}});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_EQ(outcome.output, "in");
  EXPECT_EQ(outcome.errors, "err\n");
}

TEST(Subprocess, AMissingProgramNamesItsPackage) {
  EXPECT_THAT(error_of([] { run({.arguments = {"no-such-program"}, .package = "its-package"}); }),
              HasSubstr("install the package its-package"));
}

}  // namespace
}  // namespace listreader::io
