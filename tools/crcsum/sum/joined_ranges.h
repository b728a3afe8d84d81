// Joins the CRCs of a file's ranges, which may come in any order.

#ifndef HWCRC_CRCSUM_SUM_JOINED_RANGES_H_
#define HWCRC_CRCSUM_SUM_JOINED_RANGES_H_

#include <cstdint>
#include <map>
#include <optional>

#include "crcsum/lists/forms/range.h"

namespace crcsum {

// Neighbours are joined as they come, so memory grows only with the gaps. Each call throws Failure.
class JoinedRanges {
 public:
  void add(const RangeSum& range);

  // The ranges must have covered each byte once.
  [[nodiscard]] Value whole() const;
  [[nodiscard]] const Algorithm* algorithm() const { return algorithm_; }

 private:
  struct Run {
    std::uint64_t end;
    std::uint64_t crc;
  };

  const Algorithm* algorithm_ = nullptr;
  std::uint64_t file_size_ = 0;
  // By their starts. No two touch.
  std::map<std::uint64_t, Run> runs_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_JOINED_RANGES_H_
