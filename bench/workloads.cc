#include "bench/workloads.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <list>
#include <random>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/guarded_buffer.h"

namespace hwcrc::bench {
namespace {

using Calls = Workload::Calls;
using Input = std::span<const unsigned char>;

constexpr std::size_t kKiB = 1024;
constexpr std::size_t kMiB = kKiB * kKiB;
// Keeps the ordinary workloads away from the unmapped pages.
constexpr std::size_t kMargin = 4 * kKiB;

// Random bytes between two unmapped pages, which live as long as the program.
std::span<unsigned char> random_bytes(std::size_t size) {
  static std::list<test::GuardedBuffer> buffers;
  const std::span<std::byte> bytes = buffers.emplace_back(size).bytes();
  return {reinterpret_cast<unsigned char*>(bytes.data()), bytes.size()};
}

// Records that follow each other in the cache; too many for a branch predictor to learn.
Workload random_records(Input data, unsigned min_size, unsigned max_size) {
  const std::string sizes = std::to_string(min_size) + "-" + std::to_string(max_size);
  Workload work{"random/" + sizes, Calls::kRecords, data, {}};
  std::mt19937 random(max_size);
  std::size_t offset = 0;
  for (int i = 0; i < 1 << 16; ++i) {
    const auto size = static_cast<std::uint16_t>(min_size + (random() % (max_size - min_size + 1)));
    work.records.push_back({static_cast<std::uint16_t>(offset), size});
    offset = (offset + size) % (16 * kKiB);
  }
  return work;
}

std::vector<Bytes> pieces_in_order(Input data, std::size_t size) {
  std::vector<Bytes> pieces;
  for (Bytes rest = std::as_bytes(data); !rest.empty(); rest = rest.subspan(size)) {
    pieces.push_back(rest.first(size));
  }
  return pieces;
}

std::vector<Bytes> scattered_pieces(Input data, std::size_t size, std::size_t count) {
  std::vector<Bytes> pieces;
  std::mt19937_64 random(count);
  while (pieces.size() < count) {
    pieces.push_back(std::as_bytes(data.subspan(random() % (data.size() / size) * size, size)));
  }
  return pieces;
}

Workload scattered_pages(Calls calls, const std::string& kind, Input data, std::size_t count) {
  const std::string name = kind + "/4096-of-" + std::to_string(data.size());
  return {name, calls, {}, {}, {}, scattered_pieces(data, 4 * kKiB, count)};
}

// A call for each piece, on far more bytes than any cache holds.
void add_cold(Input data, std::vector<Workload>& workloads) {
  constexpr std::size_t kTotal = 256 * kMiB;
  for (const std::size_t size : {kKiB, 4 * kKiB, 16 * kKiB}) {
    const auto add = [&](const std::string& kind, const std::vector<Bytes>& pieces) {
      workloads.push_back({kind + std::to_string(size), Calls::kPieces, {}, {}, {}, pieces});
    };
    add("cold-in-order/", pieces_in_order(data.first(kTotal), size));
    add("cold-scattered/", scattered_pieces(data.first(kKiB * kMiB), size, kTotal / size));
  }
}

void add_algebra(std::vector<Workload>& workloads) {
  for (const auto& [calls, kind] : {std::pair{Calls::kCombine, "combine"},
                                    {Calls::kExtendZeros, "extend_zeros"},
                                    {Calls::kRemovePrefix, "remove_prefix"},
                                    {Calls::kRemoveSuffix, "remove_suffix"}}) {
    for (const auto& [bits, limit] : {std::pair{12, "4KiB"}, {30, "1GiB"}, {50, "1PiB"}}) {
      Workload work{std::string(kind).append("/under-").append(limit), calls, {}};
      std::mt19937_64 random(0);
      while (work.sizes.size() < 4096) work.sizes.push_back((random() >> (64 - bits)) | 1);
      workloads.push_back(work);
    }
  }
}

// The calls on many buffers, with about 64 KiB of buffers of this size.
void add_pieces(Input data, std::size_t size, std::vector<Workload>& workloads) {
  const std::string suffix = std::string("/").append(std::to_string(size));
  const Input whole = data.first(std::clamp<std::size_t>(64 * kKiB / size, 1, 1024) * size);
  workloads.push_back({"blocks" + suffix, Calls::kBlocks, whole, {}, {size}});
  workloads.push_back({"find_bad_block" + suffix, Calls::kFindBadBlock, whole, {}, {size}});
  const std::vector<Bytes> pieces = pieces_in_order(whole, size);
  workloads.push_back({"batch" + suffix, Calls::kBatch, {}, {}, {}, pieces});
  workloads.push_back({"gather" + suffix, Calls::kGather, {}, {}, {}, pieces});
  workloads.push_back({"hasher" + suffix, Calls::kHasher, {}, {}, {}, pieces});
}

// Sectors with their CRC behind them, and pages with it inside.
void add_pages(Input data, void* room, std::vector<Workload>& workloads) {
  const auto add = [&](const std::string& name, std::size_t total, PageLayout layout) {
    const Input whole = data.first(total / layout.size * layout.size);
    workloads.push_back({"seal/" + name, Calls::kSeal, whole, {}, {}, {}, room, layout});
    workloads.push_back(
        {"find_bad_page/" + name, Calls::kFindBadPage, whole, {}, {}, {}, room, layout});
  };
  add("520", 32 * kKiB, {520, 0, 512, 512, std::endian::big});
  add("4160-of-1GiB", kKiB * kMiB, {4160, 0, 4096, 4096, std::endian::big});
  add("512-inside", 256 * kKiB, {512, 0, 512, 224, std::endian::little});
  add("4096-inside", 4 * kKiB, {4096, 0, 4096, 224, std::endian::little});
}

Workload random_pieces(Calls calls, const std::string& kind, Input data, unsigned max_size) {
  Workload mixed{kind + "/1-" + std::to_string(max_size), calls, {}};
  for (const Record record : random_records(data, 1, max_size).records) {
    mixed.pieces.push_back(std::as_bytes(data.subspan(record.offset, record.size)));
  }
  return mixed;
}

void add_operations(Input data, std::vector<Workload>& workloads) {
  workloads.push_back({"build", Calls::kBuild, {}});
  add_algebra(workloads);
  for (const std::size_t size : {512U, 4096U}) {
    const std::string name = std::string("blocks/").append(std::to_string(size)).append("-of-1GiB");
    workloads.push_back({name, Calls::kBlocks, data.first(kKiB * kMiB), {}, {size}});
  }
  for (const auto& [calls, kind] :
       {std::pair{Calls::kBatch, "batch"}, {Calls::kGather, "gather"}}) {
    workloads.push_back(scattered_pages(calls, kind, data.first(kKiB * kMiB), 1 << 16));
    workloads.push_back(scattered_pages(calls, kind, data.first(128 * kKiB), 1 << 8));
    for (const unsigned max_size : {64U, 256U, 2000U}) {
      workloads.push_back(random_pieces(calls, kind, data, max_size));
    }
  }
  // End to end, from memory.
  Workload cold{"batch/1-256-of-256MiB", Calls::kBatch, {}};
  std::mt19937 random(1);
  for (Bytes rest = std::as_bytes(data.first(256 * kMiB)); rest.size() >= 256;) {
    cold.pieces.push_back(rest.first(1 + (random() % 256)));
    rest = rest.subspan(cold.pieces.back().size());
  }
  workloads.push_back(cold);
  for (const unsigned max_size : {8U, 64U, 256U}) {
    workloads.push_back(random_pieces(Calls::kHasher, "hasher", data, max_size));
  }
  for (const std::size_t size : {std::size_t{512}, 8 * kKiB, kMiB}) {
    const std::string suffix = std::string("/").append(std::to_string(size));
    workloads.push_back({"find_flipped_bit" + suffix, Calls::kFlippedBit, {}, {}, {size}});
    workloads.push_back({"bit-at-a-time" + suffix, Calls::kBitAtATime, {}, {}, {size}});
  }
  for (const std::size_t size : {16 * kMiB, kKiB * kMiB}) {
    workloads.push_back({"parallel/" + std::to_string(size), Calls::kParallel, data.first(size)});
  }
}

}  // namespace

std::size_t Workload::calls_per_pass() const {
  if (calls == Calls::kBlocks || calls == Calls::kFindBadBlock) return data.size() / sizes[0];
  if (layout.size != 0) return data.size() / layout.size;
  return std::max({std::size_t{1}, records.size(), sizes.size(), pieces.size()});
}

std::size_t Workload::bytes_per_pass() const {
  std::size_t bytes = records.empty() ? data.size() : 0;
  for (const Record record : records) bytes += record.size;
  for (const Bytes piece : pieces) bytes += piece.size();
  return bytes;
}

std::vector<Workload> make_workloads(const std::vector<std::size_t>& sizes) {
  const bool standard = sizes.empty();
  const std::vector<std::size_t> standard_sizes{
      16,   23,        32,        47,     64,         100,  128,      200,        256,
      333,  512,       520,       777,    kKiB,       1500, 2 * kKiB, 3333,       4 * kKiB,
      9001, 16 * kKiB, 64 * kKiB, 100003, 256 * kKiB, kMiB, 8 * kMiB, kKiB * kMiB};
  const std::vector<std::size_t>& plain_sizes = standard ? standard_sizes : sizes;

  const std::size_t room = std::max(std::ranges::max(plain_sizes), kMiB) + (3 * kMargin);
  const Input all = random_bytes(room);
  const Input inner = all.subspan(kMargin);

  std::vector<Workload> workloads;
  const auto add = [&](const std::string& kind, Calls calls, Input data) {
    workloads.push_back({kind + "/" + std::to_string(data.size()), calls, data, {}});
  };
  for (const std::size_t size : plain_sizes) add("aligned", Calls::kIndependent, inner.first(size));
  for (const std::size_t size : plain_sizes) {
    add("misaligned", Calls::kIndependent, inner.subspan(13, size));
  }
  for (const std::size_t size : plain_sizes) {
    if (size <= 4 * kKiB) add("chained", Calls::kChained, inner.first(size));
  }
  // Half a page out of step with the source, so that loads do not look like earlier stores.
  void* destination = &random_bytes(room)[2 * kKiB];
  const std::vector<std::size_t> copy_sizes{64,        200,        1000,     4 * kKiB,
                                            64 * kKiB, 256 * kKiB, 8 * kMiB, kKiB * kMiB};
  for (const std::size_t size : standard ? copy_sizes : sizes) {
    add("copy", Calls::kCopy, inner.first(size));
    workloads.back().destination = destination;
  }
  for (const std::size_t size :
       standard ? std::vector<std::size_t>{7, 512, kKiB, 4 * kKiB} : sizes) {
    add_pieces(inner, size, workloads);
    add("extend_raw", Calls::kExtendRaw, inner.first(size));
    add("patch", Calls::kPatch, inner.first(std::min(size, kKiB * kMiB)));
    if (size >= kMiB) add("parallel", Calls::kParallel, inner.first(size));
  }
  if (!standard) return workloads;

  add_operations(inner, workloads);
  add_pages(inner, destination, workloads);
  for (const unsigned max_size : {32U, 256U, 4096U}) {
    workloads.push_back(random_records(inner, 1, max_size));
  }
  workloads.push_back(random_records(inner, kKiB, 16 * kKiB));
  add_cold(inner, workloads);
  for (const std::size_t size : {5U, 16U, 40U, 100U, 250U}) {
    add("after-unmapped", Calls::kIndependent, all.first(size));
    add("before-unmapped", Calls::kIndependent, all.last(size));
  }
  return workloads;
}

}  // namespace hwcrc::bench
