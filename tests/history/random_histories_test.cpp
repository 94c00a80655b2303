// Random histories of labelling, section edits, undo and redo, while the text is damaged and
// restored, against a model that knows nothing of texts: a list of snapshots.
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "app/answers.hpp"
#include "app/ingestion.hpp"
#include "app/sections.hpp"
#include "app/work.hpp"
#include "cli/fixture.hpp"
#include "text/unicode.hpp"

namespace listreader::test {
namespace {

constexpr int kEntries = 60;
constexpr int kSectionSpacing = 5;  // sections start only at every fifth entry

struct Work {
  std::map<int, std::string> answers;                             // by entry: the label of its name
  std::map<int, std::pair<std::string, bool>> sections{{0, {}}};  // by entry: title and excluded

  friend bool operator==(const Work&, const Work&) = default;
};

// A copy of the invented register.
struct Copy {
  std::string text;
  std::map<int, text::Range> intact;  // by entry
};

enum class Damage {
  none,
  cut_end,
  cut_start,
  lost_pages,
  lost_names,
  misread,
  new_cover,
  wrong_book
};

Copy copy_of(const std::vector<std::string>& entries, Damage damage, std::mt19937& random) {
  if (damage == Damage::wrong_book) return {invent_prose(random(), 2)};
  Copy copy{damage == Damage::new_cover ? "A cover\n\f" : ""};
  const int cut = 2 + kSectionSpacing * static_cast<int>(2 + random() % 5);
  for (int entry = 0; entry < kEntries; ++entry) {
    if ((damage == Damage::cut_end && entry >= cut) ||
        (damage == Damage::cut_start && entry < cut) ||
        (damage == Damage::lost_pages && entry >= cut && entry < cut + 15)) {
      continue;
    }
    std::string line = entries[entry];
    const bool is_hit = entry % kSectionSpacing == 2 && random() % 3 != 0;
    if (is_hit && damage == Damage::lost_names) line.erase(0, line.find(','));
    if (is_hit && damage == Damage::misread) line.replace(0, 2, "11l");
    if (entry % 20 == 0 && entry > 0) copy.text += '\f';
    const auto start = static_cast<text::Offset>(text::count_code_points(copy.text));
    const auto size = static_cast<text::Offset>(text::count_code_points(line));
    if (line == entries[entry]) copy.intact[entry] = {start, start + size};
    copy.text += line + '\n';
  }
  return copy;
}

class History {
 public:
  History(app::Library& library, unsigned seed)
      : library_(library), name_(std::to_string(seed)), random_(seed) {
    for (std::string& line : lines_of(invent_register(seed, kEntries).text)) {
      std::erase(line, '\f');
      entries_.push_back(line);
    }
    ingest(name_, Damage::none);
    book_.emplace(library, name_);
  }

  void act() {
    const unsigned choice = random_() % 20;
    if (choice < 4) return ingest(name_, static_cast<Damage>(random_() % 8));
    if (choice < 7) return undo();
    if (choice < 9) return redo();
    if (copy_.intact.empty()) return;
    const int entry = std::next(copy_.intact.begin(), random_() % copy_.intact.size())->first;
    if (choice < 13) return label(entry);
    if (choice < 15) return withdraw();
    edit_section(entry - entry % kSectionSpacing);
  }

  void check() {
    ingest(name_, Damage::none);
    const Work& expected = snapshots_[now_];
    const Work found = work_in(*book_);
    EXPECT_EQ(found.answers, expected.answers);
    EXPECT_EQ(found.sections, expected.sections);
    EXPECT_THAT(app::unplaced_answers(*book_), testing::IsEmpty());
  }

  // Saved as it is now, whatever its text, and loaded beside the good one.
  void check_saved_work() {
    const std::string saved = app::save_work(library_, name_).content;
    const std::string twin = name_ + " again";
    ingest(twin, Damage::none);
    app::load_work(library_, twin, saved, "saved");
    const Work found = work_in({library_, twin});
    EXPECT_EQ(found.answers, snapshots_[now_].answers);
    EXPECT_EQ(found.sections, snapshots_[now_].sections);
  }

 private:
  void ingest(const std::string& name, Damage damage) {
    copy_ = copy_of(entries_, damage, random_);
    app::ingest_for_answers(library_, {name, text::split_pages(copy_.text)}, {.name = name}, "",
                            "");
    if (book_) book_->refresh();
  }

  text::Record answer_to(int entry, const std::string& label) const {
    const text::Range range = copy_.intact.at(entry);
    const auto name = text::count_code_points(entries_[entry].substr(0, entries_[entry].find(',')));
    return {range,
            {{label, {range.begin, static_cast<text::Offset>(range.begin + name)}, 1, "Ann"}}};
  }

  // An answer or a section that is not exactly at an entry of the good text is under -1.
  Work work_in(const app::OpenBook& book) const {
    const auto entry_at = [&](text::Offset start) {
      for (const auto& [entry, range] : copy_.intact) {
        if (range.begin == start) return entry;
      }
      return -1;
    };
    Work work{{}, {}};
    for (const auto& [record, unasked] : book.answers()) {
      const int entry = entry_at(record.range.begin);
      const std::string& label = record.fields.at(0).label;
      work.answers[entry >= 0 && record == answer_to(entry, label) ? entry : -1] = label;
    }
    for (const text::Section& section : book.sections()) {
      work.sections[entry_at(section.range.begin)] = {section.title, section.excluded};
    }
    return work;
  }

  Work& new_snapshot() {
    snapshots_.resize(++now_);
    return snapshots_.emplace_back(Work(snapshots_.back()));
  }

  void undo() {
    EXPECT_EQ(app::undo(*book_).has_value(), now_ > 0);
    if (now_ > 0) --now_;
  }

  void redo() {
    const bool can = now_ + 1 < snapshots_.size();
    EXPECT_EQ(app::redo(*book_).has_value(), can);
    if (can) ++now_;
  }

  void label(int entry) {
    const std::string label = fmt::format("Person.Name{}", ++edits_);
    app::store_answers(*book_, {{answer_to(entry, label)}});
    new_snapshot().answers[entry] = label;
  }

  void withdraw() {
    const auto& answers = snapshots_[now_].answers;
    if (answers.empty()) return;
    const int entry = std::next(answers.begin(), random_() % answers.size())->first;
    if (!copy_.intact.contains(entry)) return;
    EXPECT_EQ(app::store_answers(*book_, {.withdrawn = {copy_.intact[entry]}}).retired, 1);
    new_snapshot().answers.erase(entry);
  }

  void edit_section(int entry) {
    if (entry == 0 || !copy_.intact.contains(entry)) return;
    const text::Position start = book_->document().position(copy_.intact[entry].begin);
    const std::string title = fmt::format("Part {}", ++edits_);
    auto& sections = new_snapshot().sections;
    if (!sections.contains(entry)) {
      app::split_section(*book_, start, title);
      const bool excluded = std::prev(sections.lower_bound(entry))->second.second;
      sections[entry] = {title, excluded};
      return;
    }
    const int number = app::section_starting_at(*book_, start);
    const unsigned choice = random_() % 8;
    if (choice == 0) {
      app::reset_sections(*book_);
      sections = Work().sections;
    } else if (choice < 4 &&
               sections[entry].second == std::prev(sections.find(entry))->second.second) {
      app::merge_section(*book_, number);
      sections.erase(entry);
    } else {
      sections[entry] = {title, choice % 2 == 0};
      app::change_section(*book_, number, {title, choice % 2 == 0});
    }
  }

  app::Library& library_;
  std::string name_;
  std::mt19937 random_;
  std::vector<std::string> entries_;
  Copy copy_;
  std::optional<app::OpenBook> book_;
  std::vector<Work> snapshots_{Work()};
  std::size_t now_ = 0;
  int edits_ = 0;
};

TEST(RandomHistories, WithTheGoodTextBackTheWorkIsWhatTheModelSays) {
  const Workspace workspace;
  app::Library library(workspace.database());
  for (unsigned seed = 1; seed <= 10; ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    History history(library, seed);
    for (int step = 1; step < 80; ++step) {
      history.act();
      if (step % 20 == 0) history.check();
    }
    history.check_saved_work();
    history.check();
  }
}

}  // namespace
}  // namespace listreader::test
