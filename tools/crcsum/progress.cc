#include "crcsum/progress.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace crcsum {
namespace {

std::string readable(double bytes) {
  constexpr std::array kUnits{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  std::size_t unit = 0;
  for (; bytes >= 1024 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*f %s", unit == 0 ? 0 : 1, bytes, kUnits[unit]);
  return text.data();
}

std::string bar(double fraction, double seconds_left) {
  constexpr std::size_t kWidth = 20;
  std::string cells(static_cast<std::size_t>(fraction * kWidth), '#');
  cells.resize(kWidth, '.');
  const auto seconds = static_cast<unsigned>(std::min(seconds_left + 0.5, 1e9));
  std::array<char, 64> text{};
  std::snprintf(text.data(), text.size(), "  [%s] %3d%%  %u:%02u:%02u left", cells.c_str(),
                static_cast<int>(100 * fraction), seconds / 3600, seconds / 60 % 60, seconds % 60);
  return text.data();
}

// A line that wraps could not be taken back.
std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

Progress::Progress(std::optional<bool> wanted)
    : forced_(wanted.value_or(false)), on_terminal_(isatty(STDERR_FILENO) == 1) {
  if (!wanted.value_or(on_terminal_)) return;
  thread_ = std::thread([this] {
    const std::chrono::milliseconds period(on_terminal_ ? 200 : 1000);
    std::unique_lock lock(mutex_);
    for (auto wait = forced_ ? period : std::chrono::milliseconds(1000);
         !stopping_.wait_for(lock, wait, [this] { return stop_; }); wait = period) {
      if (done_ > 0) draw();  // Not over the input of someone who is typing it.
    }
  });
}

Progress::~Progress() {
  if (!thread_.joinable()) return;
  {
    const auto lock = hide();
    stop_ = true;
    if (forced_) draw();
    if (shown_) std::fputs("\n", stderr);
  }
  stopping_.notify_one();
  thread_.join();
}

void Progress::expect(std::uint64_t bytes) {
  const std::lock_guard lock(mutex_);
  file_start_ = done_;
  file_size_ = bytes;
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
  return lock;
}

void Progress::draw() {
  const std::uint64_t done = done_;
  const double rate =
      static_cast<double>(done) / std::chrono::duration<double>(Clock::now() - started_).count();
  std::string line = readable(static_cast<double>(done)) + "  " + readable(rate) + "/s";
  if (const std::uint64_t in_file = done - file_start_; in_file > 0 && in_file <= file_size_) {
    line += bar(static_cast<double>(in_file) / static_cast<double>(file_size_),
                static_cast<double>(file_size_ - in_file) / rate);
  }
  if (on_terminal_) {
    std::fprintf(stderr, "\r%s\x1b[K", line.substr(0, terminal_width() - 1).c_str());
    shown_ = true;
  } else {
    std::fprintf(stderr, "%s\n", line.c_str());
  }
}

}  // namespace crcsum
