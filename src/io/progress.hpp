#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <mutex>
#include <string>

namespace listreader::io {

/// While it lives, the steps that its thread starts are shown by `show` in place of the terminal.
/// Any thread may call `show`, and what that throws ends the step.
class ProgressListener {
 public:
  using Show = std::function<void(const std::string& step, std::size_t done, std::size_t total)>;

  explicit ProgressListener(Show show);
  ProgressListener(const ProgressListener&) = delete;
  ProgressListener& operator=(const ProgressListener&) = delete;
  ~ProgressListener();

 private:
  Show show_;
};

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
  const ProgressListener::Show* listener_;
  bool on_terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_draw_;
  std::mutex mutex_;
};

}  // namespace listreader::io
