#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "io/descriptor.hpp"

namespace listreader::io {

/// A program to run. No shell sees the arguments.
struct Command {
  std::vector<std::string> arguments;    // the first is the program, looked up on PATH
  std::string input;                     // its standard input
  std::vector<std::string> environment;  // NAME=value, over the inherited ones
  std::string package;                   // the Debian package to suggest if it is missing
};

struct Outcome {
  int status = 0;  // the exit status, or 128 plus the number of the signal that ended it
  std::string output;
  std::string errors;
};

/// A running program whose output is captured. It is killed if it outlives this object.
class Process {
 public:
  explicit Process(const Command& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void send_signal(int signal) const;
  /// What it has written so far.
  std::string output() const;
  std::string errors() const;
  Outcome wait();

 private:
  Descriptor output_;
  Descriptor errors_;
  pid_t id_ = 0;  // 0 once it has ended
};

/// Runs a program to its end. Throws only if it cannot be started.
Outcome run(const Command& command);

/// Replaces this process with the program, which keeps its standard streams.
[[noreturn]] void become(const Command& command);

}  // namespace listreader::io
