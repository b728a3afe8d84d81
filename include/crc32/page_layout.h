// Pages that hold their own CRC. <crc32/crc32.h> includes this.

#ifndef HWCRC_PAGE_LAYOUT_H_
#define HWCRC_PAGE_LAYOUT_H_

#include <bit>
#include <cstddef>

namespace hwcrc {

// Pages of `size` bytes lie end to end. In each, bytes [begin, end) are summed, and the CRC is
// stored at `crc_offset`, in as many whole bytes as its width needs. Any of those bytes that lie
// in the range count as zeros. A SCSI sector with protection information is {520, 0, 512, 512,
// std::endian::big}.
struct PageLayout {
  std::size_t size;
  std::size_t begin;
  std::size_t end;
  std::size_t crc_offset;
  std::endian endian;
};

}  // namespace hwcrc

#endif  // HWCRC_PAGE_LAYOUT_H_
