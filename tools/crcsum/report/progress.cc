#include "crcsum/report/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <exception>
#include <utility>

#include "crcsum/os/console.h"

namespace crcsum {
namespace {

// A line fits without any allocation.
using Line = fmt::memory_buffer;

void add_size(Line& line, double bytes) {
  constexpr std::array kUnits{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  fmt::format_to(fmt::appender(line), "{:.{}f} {}", bytes, unit == 0 ? 0 : 1, kUnits[unit]);
}

void add_bar(Line& line, double fraction, double seconds_left) {
  constexpr std::string_view kFull = "####################";
  const auto seconds = static_cast<unsigned>(std::min(seconds_left + 0.5, 1e9));
  fmt::format_to(fmt::appender(line), "  [{:.<20}] {:3}%  {}:{:02}:{:02} left",
                 kFull.substr(0, static_cast<std::size_t>(fraction * kFull.size())),
                 static_cast<int>(100 * fraction), seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

Progress::Progress(std::optional<bool> wanted)
    : forced_(wanted.value_or(false)), on_terminal_(isatty(STDERR_FILENO) == 1) {
  if (!wanted.value_or(on_terminal_)) return;
  const auto keep_drawing = [this] {
    const std::chrono::milliseconds period(on_terminal_ ? 200 : 1000);
    std::unique_lock lock(mutex_);
    for (auto wait = forced_ ? period : std::chrono::milliseconds(1000);
         !stopping_.wait_for(lock, wait, [this] { return stop_; }); wait = period) {
      if (done_ > 0) draw();  // Not over the input of someone who is typing it.
    }
  };
  try {
    thread_ = std::thread(keep_drawing);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the work matters more.
  }
}

Progress::~Progress() {
  {
    const auto lock = hide();
    stop_ = true;
    if (forced_) draw();
    if (shown_) write_all(STDERR_FILENO, "\n");
  }
  stopping_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Progress::expect(std::uint64_t bytes) {
  const std::lock_guard lock(mutex_);
  file_start_ = done_;
  file_size_ = bytes;
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
  return lock;
}

void Progress::draw() {
  const std::uint64_t done = done_;
  const double rate =
      static_cast<double>(done) / std::chrono::duration<double>(Clock::now() - started_).count();
  Line line;
  if (on_terminal_) line.push_back('\r');
  add_size(line, static_cast<double>(done));
  line.append(std::string_view("  "));
  add_size(line, rate);
  line.append(std::string_view("/s"));
  if (const std::uint64_t in_file = done - file_start_; in_file > 0 && in_file <= file_size_) {
    add_bar(line, static_cast<double>(in_file) / static_cast<double>(file_size_),
            static_cast<double>(file_size_ - in_file) / rate);
  }
  // A line that wraps could not be taken back.
  if (on_terminal_) line.resize(std::min(line.size(), terminal_width()));
  line.append(std::string_view(on_terminal_ ? "\x1b[K" : "\n"));
  write_all(STDERR_FILENO, {line.data(), line.size()});
  shown_ = on_terminal_;
}

}  // namespace crcsum
