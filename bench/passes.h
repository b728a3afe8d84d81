// The loop that makes each workload's calls.

#ifndef HWCRC_BENCH_PASSES_H_
#define HWCRC_BENCH_PASSES_H_

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <numeric>
#include <span>
#include <vector>

#include "bench/operations.h"
#include "bench/workloads.h"

namespace hwcrc::bench {

// The calls that only hwcrc has.
template <class T, class GetCrc, class Repeat>
void run_own_calls(GetCrc crc, const Workload& work, T& result, Repeat repeat) {
  const auto for_each_size = [&](auto call) {
    repeat([&] {
      for (const std::uint64_t size : work.sizes) result ^= call(static_cast<T>(size), size);
    });
  };
  const Bytes bytes = std::as_bytes(work.data);
  using enum Workload::Calls;
  switch (work.calls) {
    case kExtendRaw:
      return repeat([&] { result ^= crc().extend_raw(0, bytes.data(), bytes.size()); });
    case kExtendZeros:
      return for_each_size(
          [&](T any, std::uint64_t size) { return crc().extend_zeros(any, size); });
    case kRemovePrefix:
      return for_each_size(
          [&](T any, std::uint64_t size) { return crc().remove_prefix(1, any, size); });
    case kRemoveSuffix:
      return for_each_size(
          [&](T any, std::uint64_t size) { return crc().remove_suffix(any, 1, size); });
    case kPatch:
      return repeat([&] {
        result ^= crc().patch(0, 1 << 30, 12345, bytes.first(bytes.size() / 2),
                              bytes.last(bytes.size() / 2));
      });
    case kFlippedBit:
    case kBitAtATime: {
      const std::uint64_t size = work.sizes[0];
      const T change = crc().patch(0, size, size / 2, std::as_bytes(std::span("\0", 1)),
                                   std::as_bytes(std::span("\1", 1)));
      if (work.calls == kFlippedBit) {
        return repeat(
            [&] { result = static_cast<T>(crc().find_flipped_bit(change, 0, size).value_or(0)); });
      }
      if constexpr (requires { crc().model(); }) {
        const Model& model = crc().model();
        const std::uint64_t target = model.refout ? change : detail::reflect(change, model.width);
        repeat([&] { benchmark::DoNotOptimize(search_bit_at_a_time(model, target, size)); });
      }
      return;
    }
    default:
      return;
  }
}

// Runs passes over the workload, as many as `more(pass)` makes. `crc` has the calls of hwcrc::Crc;
// they are inlined into each loop, so that they are made just as a user's code would make them.
template <class Crc, class More>
std::uint64_t run_passes(const Crc& contender, const Workload& work, More more) {
  const auto crc = [&]() -> const auto& { return calls_of(contender); };
  using T = decltype(crc().extend(0, nullptr, 0));
  const unsigned char* data = work.data.data();
  const std::size_t size = work.data.size();
  const std::span pages(static_cast<std::byte*>(work.destination),
                        work.layout.size != 0 ? size : 0);
  std::vector<T> out(work.calls_per_pass());
  T result = 0;
  const auto repeat = [&](auto pass) {
    more([&] {
      pass();
      benchmark::ClobberMemory();
    });
  };
  using enum Workload::Calls;
  switch (work.calls) {
    case kIndependent:
      repeat([&] { result ^= crc().extend(0, data, size); });
      break;
    case kChained:
      result = 0x1234;
      repeat([&] { result = crc().extend(result, data, size); });
      break;
    case kRecords:
      repeat([&] {
        for (const Record record : work.records)
          result ^= crc().extend(0, data + record.offset, record.size);
      });
      break;
    case kPieces:
      repeat([&] {
        for (const Bytes piece : work.pieces) {
          result ^= crc().extend(0, reinterpret_cast<Data>(piece.data()), piece.size());
        }
      });
      break;
    case kCombine:
      repeat([&] {
        for (const std::uint64_t second : work.sizes)
          result ^= crc().combine(static_cast<T>(second), 1, second);
      });
      break;
    case kCopy:
      repeat([&] { result ^= crc().copy(work.destination, data, size); });
      break;
    case kBlocks:
      repeat([&] { crc().blocks(std::as_bytes(work.data), work.sizes[0], out); });
      break;
    case kFindBadBlock:
      crc().blocks(std::as_bytes(work.data), work.sizes[0], out);
      out.back() ^= 1;
      repeat([&] {
        const auto bad = crc().find_bad_block(std::as_bytes(work.data), work.sizes[0], out);
        result = static_cast<T>(bad.value_or(0));
      });
      break;
    case kBatch:
      repeat([&] { crc().batch(work.pieces, out); });
      break;
    case kGather:
      repeat([&] { result ^= crc().gather(work.pieces); });
      break;
    case kHasher:
      repeat([&] { result ^= hash_pieces(crc(), work.pieces); });
      break;
    case kSeal:
      std::memset(&pages[work.layout.crc_offset], 0, 8);  // A wider CRC may have been there.
      repeat([&] { crc().seal(pages, work.layout); });
      result = crc().extend(0, &pages[work.layout.crc_offset], 2);
      break;
    case kFindBadPage:
      crc().seal(pages, work.layout);
      pages[size - work.layout.size] ^= std::byte{1};
      // The index is cut to what every contender's T holds.
      repeat([&] {
        result = static_cast<std::uint16_t>(crc().find_bad_page(pages, work.layout).value_or(0));
      });
      pages[size - work.layout.size] ^= std::byte{1};
      break;
    case kParallel:
      repeat([&] { result ^= crc().parallel(std::as_bytes(work.data), 2); });
      break;
    default:
      if constexpr (requires { crc().extend_zeros(0, 0); })
        run_own_calls(crc, work, result, repeat);
  }
  return std::accumulate(out.begin(), out.end(), std::uint64_t{result});
}

}  // namespace hwcrc::bench

#endif  // HWCRC_BENCH_PASSES_H_
