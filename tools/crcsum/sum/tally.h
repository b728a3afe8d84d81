// All the values that one reading of an input gives.

#ifndef HWCRC_CRCSUM_SUM_TALLY_H_
#define HWCRC_CRCSUM_SUM_TALLY_H_

#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "crcsum/sum/few.h"
#include "crcsum/sum/share.h"

namespace crcsum {

// S3's limits. They bound the search for a part size, and with it the chance that one fits by luck.
inline constexpr std::uint64_t kMostParts = 10'000;
inline constexpr std::uint64_t kMostMebibytesInPart = std::uint64_t{5} * 1024;

struct Method {
  const Algorithm* algorithm;
  // For a composite, one of these. The second gives a value for each whole number of MiB that makes
  // so many parts.
  const Parts* parts = nullptr;
  std::uint64_t part_count = 0;

  // False if no part size does.
  [[nodiscard]] bool suits(std::uint64_t size) const;
};

struct Computed {
  const Algorithm* algorithm;
  Value value;
  bool operator==(const Computed&) const = default;
};

class Tally {
 public:
  explicit Tally(std::span<const Method> methods) : methods_(methods) {
    for (std::size_t i = 0; i < methods.size(); ++i) totals_.push_back({});
  }

  // One stretch, from any thread and in any order: next() gives its bytes, and at last none. With
  // no `size`, the input ends where it does. It gives that end.
  template <class Next>
  std::uint64_t add(std::uint64_t offset, std::optional<std::uint64_t> size, Next next) {
    Few<Share> shares;
    for (const Method& method : methods_)
      shares.push_back({*method.algorithm, method.parts, offset});
    for (hwcrc::Bytes data; !(data = next()).empty(); offset += data.size()) {
      for (std::size_t i = 0; i < methods_.size(); ++i)
        methods_[i].part_count == 0 ? shares[i].add(data) : add_to_mebibytes(i, offset, data);
    }
    const std::lock_guard lock(mutex_);
    for (std::size_t i = 0; i < methods_.size(); ++i)
      totals_[i].shares ^= shares[i].in(size.value_or(offset));
    return offset;
  }

  // Once, in the order of the methods.
  Few<Computed> values(std::uint64_t size);

 private:
  struct Total {
    std::uint64_t shares = 0;
    // For a search: the bare register of each MiB, from 0. Zeros fill up the last.
    std::vector<std::uint32_t> mebibytes;
  };

  void add_to_mebibytes(std::size_t method, std::uint64_t offset, hwcrc::Bytes data);

  std::span<const Method> methods_;
  std::mutex mutex_;
  Few<Total> totals_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_TALLY_H_
