#include "io/progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace listreader::io {

using namespace std::chrono_literals;

namespace {
thread_local const ProgressListener::Show* thread_listener = nullptr;
}

ProgressListener::ProgressListener(Show show) : show_(std::move(show)) { thread_listener = &show_; }

ProgressListener::~ProgressListener() { thread_listener = nullptr; }

Progress::Progress(std::string step, std::size_t total)
    : step_(std::move(step)),
      total_(total),
      listener_(thread_listener),
      on_terminal_(::isatty(STDERR_FILENO) != 0),
      next_draw_(std::chrono::steady_clock::now() + 300ms) {}

Progress::~Progress() {
  if (shown_) std::cerr << "\r\033[K";
}

void Progress::advance(std::size_t amount) {
  if (!on_terminal_ && listener_ == nullptr) return;
  const std::lock_guard lock(mutex_);
  done_ += amount;
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + 100ms;
  if (listener_ != nullptr) return (*listener_)(step_, done_, total_);
  shown_ = true;
  if (total_ == 0) {
    std::cerr << fmt::format("\r\033[K{}: {}", step_, done_);
    return;
  }
  const std::size_t percent = 100 * std::min(done_, total_) / total_;
  std::cerr << fmt::format("\r\033[K{} [{:<25}] {}%", step_, std::string(percent / 4, '#'),
                           percent);
}

}  // namespace listreader::io
