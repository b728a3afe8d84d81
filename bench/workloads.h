// What is timed: the buffers, and the order of the calls on them.

#ifndef HWCRC_BENCH_WORKLOADS_H_
#define HWCRC_BENCH_WORKLOADS_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "crc32/crc32.h"

namespace hwcrc::bench {

struct Record {
  std::uint16_t offset;
  std::uint16_t size;
};

struct Workload {
  enum class Calls : std::uint8_t {
    kIndependent,   // each from CRC 0, so that they can overlap: throughput
    kChained,       // each from the CRC before it: latency
    kRecords,       // independent, one for each of `records`
    kPieces,        // independent, one for each of `pieces`
    kCombine,       // one for each of `sizes`
    kCopy,          // to `destination`
    kBlocks,        // of sizes[0] bytes
    kFindBadBlock,  // likewise; the last is the bad one
    kBatch,         // of `pieces`
    kGather,        // of `pieces`
    kHasher,        // of `pieces`
    kSeal,          // of pages at `destination`, as many bytes as `data` has
    kFindBadPage,   // likewise; the last is the bad one
    kParallel,      // on two threads
    // No peer has the rest.
    kExtendRaw,
    kExtendZeros,   // one for each of `sizes`
    kRemovePrefix,  // likewise
    kRemoveSuffix,  // likewise
    kPatch,         // of one half of `data` by the other
    kFlippedBit,    // in the middle of sizes[0] bytes
    kBitAtATime,    // the same search, by hand
    kBuild,         // of a Crc from its model
  };

  std::string name;
  Calls calls;
  std::span<const unsigned char> data;
  // NOLINTBEGIN(readability-redundant-member-init): these let an initialiser leave them out.
  std::vector<Record> records = {};
  std::vector<std::uint64_t> sizes = {};
  std::vector<Bytes> pieces = {};
  // NOLINTEND(readability-redundant-member-init)
  void* destination = nullptr;
  PageLayout layout = {};

  // How many calls of the plain kind one pass stands for, and how many bytes they read.
  [[nodiscard]] std::size_t calls_per_pass() const;
  [[nodiscard]] std::size_t bytes_per_pass() const;
};

// The standard workloads; or, given sizes, just those, for each call that reads bytes.
std::vector<Workload> make_workloads(const std::vector<std::size_t>& sizes);

}  // namespace hwcrc::bench

#endif  // HWCRC_BENCH_WORKLOADS_H_
