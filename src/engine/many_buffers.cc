// Between a kernel, which sums many buffers into bare registers, and a caller's array of CRCs.

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "generic/routine_table.h"
#include "tables/tables.h"

namespace hwcrc::detail {
namespace {

const Routines& routines_of(const Engine& engine) {
  return static_cast<const Routines&>(engine.current());
}

// call(an unsigned integer of this size).
template <class Call>
auto with_integer_of(std::size_t size, Call call) {
  if (size == 4) return call(std::uint32_t{});
  if (size == 2) return call(std::uint16_t{});
  if (size == 1) return call(std::uint8_t{});
#ifdef __SIZEOF_INT128__
  if (size == 16) return call(__uint128_t{});
#endif
  return call(std::uint64_t{});
}

// The arrays are reached as bytes, since several types have each size.

template <auto kRoutine, class Input>
void sum_into(const Engine& engine, std::uint64_t reg, const Input& input, void* crcs,
              std::size_t crc_size) {
  const Tables& tables = *engine.tables;
  const std::uint64_t xorout = tables.model.xorout;
  std::uint64_t regs[Routines::kMostAtOnce];
  for (std::size_t done = 0; done < input.count;) {
    const std::size_t count = (routines_of(engine).*kRoutine)(reg, input, done, tables, regs);
    std::byte* out = static_cast<std::byte*>(crcs) + (done * crc_size);
    with_integer_of(crc_size, [&](auto crc) {
      for (std::size_t i = 0; i < count; ++i) {
        crc = static_cast<decltype(crc)>(regs[i] ^ xorout);
        std::memcpy(out + (i * sizeof crc), &crc, sizeof crc);
      }
    });
    done += count;
  }
}

}  // namespace

std::uint64_t update_with_each(const Engine& engine, std::uint64_t reg,
                               const Buffers& pieces) noexcept {
  return routines_of(engine).gather(reg, pieces, *engine.tables);
}

void sum_buffers(const Engine& engine, std::uint64_t reg, const Buffers& buffers, void* crcs,
                 std::size_t crc_size) noexcept {
  sum_into<&Routines::batch>(engine, reg, buffers, crcs, crc_size);
}

void sum_blocks(const Engine& engine, std::uint64_t reg, const Blocks& blocks, void* crcs,
                std::size_t crc_size) noexcept {
  sum_into<&Routines::blocks>(engine, reg, blocks, crcs, crc_size);
}

std::size_t count_good_blocks(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                              const void* crcs, std::size_t crc_size) noexcept {
  const Tables& tables = *engine.tables;
  const std::uint64_t xorout = tables.model.xorout;
  const std::uint64_t mask = low_bits(tables.model.width);
  std::uint64_t regs[Routines::kMostAtOnce];
  std::size_t done = 0;
  while (done < blocks.count) {
    const std::size_t count = routines_of(engine).blocks(reg, blocks, done, tables, regs);
    const std::byte* expected = static_cast<const std::byte*>(crcs) + (done * crc_size);
    const std::size_t good = with_integer_of(crc_size, [&](auto crc) {
      for (std::size_t i = 0; i < count; ++i) {
        std::memcpy(&crc, expected + (i * sizeof crc), sizeof crc);
        if ((regs[i] ^ xorout) != (crc & mask)) return i;
      }
      return count;
    });
    done += good;
    if (good < count) break;
  }
  return done;
}

}  // namespace hwcrc::detail
