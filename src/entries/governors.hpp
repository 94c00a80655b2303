// Puts a list's headings, and the names that its dittos repeat, to the outline.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "entries/dittos.hpp"
#include "entries/levels.hpp"
#include "entries/open_headings.hpp"
#include "entries/repeated_names.hpp"
#include "entries/thread.hpp"

namespace listreader::entries {

class ThreadFinder {
 public:
  /// `opening` are the labels that open entries, and that those below repeat.
  ThreadFinder(Listing& listing, std::span<const Ditto> dittos, std::span<const LabelId> opening,
               std::span<const text::Record> unlikely_headings);

  /// Takes the sections in order. The result may point into the finder.
  std::vector<Thread> find(std::span<const Item> section);

 private:
  void add_heading(const text::Record& record, std::span<const Fact> fields,
                   std::vector<Thread>& threads);
  void add_unseen_kinds(std::vector<Thread>& threads);
  void govern(std::span<const Item> section, std::span<const outline::Source> sources,
              std::span<outline::Governed> entries, Thread& thread);
  std::optional<LabelId> opening_of(const Thread& thread) const;
  bool prints(const Item& item, const Thread& thread) const;
  std::vector<LabelId> labels_filled(const form::Slot& slot);
  outline::Shares shares_that_print(const Thread& thread);

  Listing& listing_;
  RepeatedNames names_;
  Levels levels_;
  OpenHeadings open_;
  std::span<const LabelId> opening_;
  std::span<const text::Record> unlikely_headings_;
  std::deque<Fact> fields_;  // of unlikely headings
  std::map<LabelId, outline::Shares> shares_;
};

}  // namespace listreader::entries
