#include "crcsum/report/progress.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "crcsum/lists/names.h"
#include "crcsum/os/console.h"

namespace crcsum {
namespace {

// Under this many columns, the line does without units and other words.
constexpr std::size_t kNarrow = 72;
// To find and open a file takes about as long as to read this much.
constexpr double kBytesPerFile = 32 * 1024;

std::string size_text(double bytes, bool narrow) {
  constexpr std::string_view kUnits = "BKMGTPE";
  std::size_t unit = 0;
  for (; bytes >= 1000 && unit + 1 < kUnits.size(); ++unit) bytes /= 1024;
  const int decimals = unit == 0 || bytes >= (narrow ? 10 : 100) ? 0 : 1;
  return fmt::format("{:.{}f}{}{}{}", bytes, decimals, narrow ? "" : " ", kUnits[unit],
                     narrow || unit == 0 ? "" : "iB");
}

std::string time_text(double seconds) {
  const auto whole = static_cast<unsigned>(std::min(seconds + 0.5, 1e9));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

double effort_of(Work work) {
  return static_cast<double>(work.bytes) + (kBytesPerFile * static_cast<double>(work.files));
}

std::string line_for(Work done, std::optional<Work> total, double seconds, const std::string& name,
                     std::size_t columns) {
  const bool narrow = columns < kNarrow;
  const std::string_view gap = narrow ? " " : "  ";
  const auto bytes = static_cast<double>(done.bytes);
  std::string line = fmt::format("{1}{0}{2}/s{0}{3}", gap, size_text(bytes, narrow),
                                 size_text(bytes / seconds, narrow), done.files);
  if (total && !narrow) line += fmt::format("/{}", std::max(total->files, done.files));
  line += " files";
  if (total && effort_of(done) > 0) {
    const double share = effort_of(done) / std::max(effort_of(*total), effort_of(done));
    const std::string left = time_text((seconds / share) - seconds);
    line += narrow ? fmt::format(" -{}", left)
                   : fmt::format("  {}%  {} left", static_cast<int>(100 * share), left);
  }
  if (!name.empty() && line.size() + gap.size() + 4 <= columns) {
    line += gap;
    return line + end_within(escape_for_message(name), columns - line.size());
  }
  return line.substr(0, columns);
}

}  // namespace

Progress::Progress(std::optional<bool> wanted)
    : forced_(wanted.value_or(false)), on_terminal_(isatty(STDERR_FILENO) == 1) {
  try {
    if (wanted.value_or(on_terminal_)) drawer_ = std::thread(&Progress::keep_drawing, this);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the work matters more.
  }
}

Progress::~Progress() {
  {
    const auto lock = hide();
    stop_ = true;
    name_.clear();
    total_ = Work{files_, bytes_};
    if (forced_) draw();
    if (shown_) write_all(STDERR_FILENO, "\n");
  }
  stopping_.notify_one();
  if (drawer_.joinable()) drawer_.join();
  if (measurer_.joinable()) measurer_.join();
}

void Progress::set_name(const std::string& name) {
  if (!drawer_.joinable()) return;
  const std::lock_guard lock(mutex_);
  name_ = name;
}

void Progress::measure_by(Measure measure) {
  const std::lock_guard lock(mutex_);
  measure_ = std::move(measure);
}

void Progress::expect(Work total) {
  const std::lock_guard lock(mutex_);
  started_ = Clock::now();
  bytes_ = files_ = 0;
  total_ = total;
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(shown_, false)) write_all(STDERR_FILENO, "\r\x1b[K");
  return lock;
}

void Progress::show_again(const std::unique_lock<std::mutex>& /*from_hide*/) {
  shown_ = !line_.empty() && write_all(STDERR_FILENO, line_);
}

void Progress::keep_drawing() {
  const auto measure = [this](const Measure& size_of_job) {
    try {
      const std::optional<Work> total = size_of_job(stop_);
      const std::lock_guard lock(mutex_);
      total_ = total;
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the job will say why.
    }
  };
  const std::chrono::milliseconds period(on_terminal_ ? 200 : 1000);
  std::unique_lock lock(mutex_);
  for (auto wait = forced_ ? period : std::chrono::milliseconds(1000);
       !stopping_.wait_for(lock, wait, [this] { return stop_.load(); }); wait = period) {
    if (bytes_ == 0 && files_ == 0) continue;  // Not over the input of someone who is typing it.
    try {
      if (measure_) measurer_ = std::thread(measure, std::exchange(measure_, nullptr));
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the total stays unknown.
    }
    draw();
  }
}

void Progress::draw() {
  try {
    // A line that wraps could not be taken back, and the last column would be erased.
    const std::string line = line_for(
        {files_, bytes_}, total_, std::chrono::duration<double>(Clock::now() - started_).count(),
        name_, on_terminal_ ? terminal_width() - 1 : 200);
    if (on_terminal_) line_ = fmt::format("\r{}\x1b[K", line);
    write_all(STDERR_FILENO, on_terminal_ ? line_ : line + "\n");
    shown_ = on_terminal_;
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): out of memory.
  }
}

}  // namespace crcsum
