#pragma once

#include <chrono>
#include <cstddef>
#include <mutex>
#include <string>

namespace listreader::io {

/// Shows a long step on standard error, if that is a terminal, and clears the line when it ends.
/// Steps that take under a third of a second show nothing. Threads may share one.
class Progress {
 public:
  /// With a total of 0 it shows a count in place of a bar.
  Progress(std::string step, std::size_t total);
  ~Progress();

  void advance(std::size_t amount = 1);

 private:
  std::string step_;
  std::size_t total_;
  std::size_t done_ = 0;
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_draw_;
  std::mutex mutex_;
};

}  // namespace listreader::io
