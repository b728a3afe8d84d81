#include "crcsum/os/list_file.h"

#include <unistd.h>

#include <algorithm>

#include "crcsum/os/console.h"
#include "crcsum/os/system_call.h"

namespace crcsum {

ListFile::ListFile(const std::string& path, bool may_reread)
    : file_(path, true), keeps_(may_reread && !file_.when_opened().is_regular()) {
  if (file_.when_opened().is_regular()) start_ = file_.seek(0, SEEK_CUR);
}

std::size_t ListFile::read(std::uint64_t offset, std::span<char> into) {
  if (offset == seen_) {
    const std::size_t got = ended_ ? 0 : file_.read(std::as_writable_bytes(into));
    if (keeps_) keep(into.first(got));
    ended_ = got == 0;  // A terminal would wait for more.
    seen_ += got;
    return got;
  }
  if (keeps_ && offset >= spilled_)
    return kept_.copy(into.data(), into.size(), static_cast<std::size_t>(offset - spilled_));

  const int source = keeps_ ? fileno(spill_.get()) : file_.descriptor();
  const auto size = static_cast<std::size_t>(
      std::min<std::uint64_t>(into.size(), (keeps_ ? spilled_ : seen_) - offset));
  const ssize_t got = checked(retried(
      [&] { return pread(source, into.data(), size, static_cast<off_t>(start_ + offset)); }));
  if (got == 0) file_.throw_ended_early();
  return static_cast<std::size_t>(got);
}

void ListFile::keep(std::span<const char> bytes) {
  kept_.append(bytes.data(), bytes.size());
  if (kept_.size() < std::size_t{1} << 20 || !can_spill_) return;
  if (spill_ == nullptr) spill_.reset(std::tmpfile());
  can_spill_ = spill_ != nullptr && write_all(fileno(spill_.get()), kept_);
  if (!can_spill_) return;
  spilled_ += kept_.size();
  kept_.clear();
}

}  // namespace crcsum
