// The headings that are still in force where a section ends. Sections are found without answers, so
// one may start in the midst of a list: after a regiment's history, or at an advert.
#pragma once

#include <span>
#include <vector>

#include "entries/thread.hpp"

namespace listreader::entries {

class OpenHeadings {
 public:
  explicit OpenHeadings(const Listing& listing) : listing_(listing) {}

  /// Takes each section in turn, when its threads have their governors.
  void note(std::span<const Item> section, std::span<const Thread> threads);

  /// Those that the next section does not end, each as a thread of one. That is so for one that has
  /// had no entry or is the section's title, and for all if `own` shows headings of their kinds.
  /// A section that the user has split off ends them all.
  std::vector<Thread> going_on_into(std::span<const Item> section, std::span<const Thread> own);

 private:
  struct Open {
    Thread thread;
    bool has_entries = false;
  };

  bool is_split_off(const text::Section& section);

  const Listing& listing_;
  std::vector<text::Section> found_;  // those that the book has by itself, once they are needed
  const text::Section* section_ = nullptr;
  std::vector<Open> open_;
};

}  // namespace listreader::entries
