// A CRC is that of as many zeros, plus a share for each stretch of data, which depends only on its
// bytes and its place. So a hole adds nothing, and stretches can be summed in any order.
//
// That holds for S3's composite checksum too, the CRC of the parts' big-endian CRCs: a stretch has
// a share in its part's CRC, and that has a share in the whole.

#ifndef HWCRC_CRCSUM_SUM_SHARE_H_
#define HWCRC_CRCSUM_SUM_SHARE_H_

#include <cstddef>
#include <cstdint>
#include <span>

#include "crcsum/lists/algorithm.h"
#include "crcsum/lists/values.h"
#include "crcsum/sum/parts.h"

namespace crcsum {

// The share of one stretch, which starts at `offset`. `parts` is null but for a composite.
class Share {
 public:
  Share(const Algorithm& algorithm, const Parts* parts, std::uint64_t offset)
      : crc_(algorithm.crc), sums_length_(algorithm.sums_length), parts_(parts), end_(offset) {}

  void add(std::span<const std::byte> data);

  // In the value of an input of `size` bytes.
  [[nodiscard]] std::uint64_t in(std::uint64_t size) const;

  // That value, from the XOR of all the shares.
  [[nodiscard]] Value value_of(std::uint64_t shares, std::uint64_t size) const;

  // The register of a composite, after one more part.
  [[nodiscard]] std::uint64_t with_part(std::uint64_t reg, std::uint64_t part_crc) const;

 private:
  [[nodiscard]] std::uint64_t past_bytes(std::uint64_t reg, std::uint64_t count) const;
  [[nodiscard]] std::uint64_t past_parts(std::uint64_t reg, std::uint64_t count) const;

  const hwcrc::Crc<std::uint64_t>& crc_;
  bool sums_length_;
  const Parts* parts_;
  std::uint64_t end_;
  // Bare registers, from 0: of the bytes in the present part, and of the parts before it.
  std::uint64_t part_ = 0;
  std::uint64_t parts_before_ = 0;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_SHARE_H_
