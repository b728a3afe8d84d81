// The other libraries.

#include <aws/checksums/checksums.h>
#include <aws/checksums/crc.h>
#include <aws/common/allocator.h>
#include <crc32c/crc32c.h>
#include <dlfcn.h>
#include <isa-l/crc.h>
#include <isa-l/crc64.h>
#include <libdeflate.h>
#include <zlib-ng.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "bench/contender.h"
#include "bench/operations.h"
#include "crc32/crc32.h"

namespace hwcrc::bench {
namespace {

template <class T, class Extend>
Contender without_combine(const char* algorithm, const char* name, Role role, Extend extend) {
  const auto* names = std::ranges::find(kAlgorithms, std::string_view(algorithm),
                                        [](const auto& each) { return each.first; });
  Contender peer = contender(algorithm, name, role, by_hand<T>(extend, names->second));
  peer.has_combine = false;
  return peer;
}

// A type for each function, so that calls to it are direct.
template <auto kFunction>
constexpr auto kCall = [](auto... arguments) { return kFunction(arguments...); };

template <class T, auto kExtend, auto kCombine>
Contender aws(const char* algorithm) {
  const auto extend = [](T crc, Data data, std::size_t size) { return kExtend(data, size, crc); };
  return contender(algorithm, "aws-checksums", Role::kPeer, by_hand<T>(extend, kCall<kCombine>));
}

Contender zlib_ng() {
  const auto combine = [](std::uint32_t a, std::uint32_t b, std::uint64_t size) {
    return zng_crc32_combine(a, b, static_cast<z_off64_t>(size));
  };
  return contender("crc32", "zlib-ng", Role::kPeer,
                   by_hand<std::uint32_t>(kCall<zng_crc32_z>, combine));
}

// ISA-L's Castagnoli works on the bare register.
template <class Function>
Contender isal_castagnoli(const char* name, Role role, Function function) {
  return without_combine<std::uint32_t>(
      "crc32c", name, role, [function](std::uint32_t crc, Data data, std::size_t size) {
        return ~function(const_cast<unsigned char*>(data), static_cast<int>(size), ~crc);
      });
}

// The folding routines that ISA-L exports but does not declare, where this CPU has their width.
void add_isal_routines(const char* name, const char* kernel,
                       std::initializer_list<const char*> suffixes, std::vector<Contender>& all) {
  if (std::ranges::count(kernel_names(), kernel) == 0) return;
  const auto find = [&]<class Function>(Function* /*like*/, const std::string& symbol) {
    void* found = nullptr;
    for (const char* suffix : suffixes) {
      if (found == nullptr) found = dlsym(RTLD_DEFAULT, (symbol + suffix).c_str());
    }
    return reinterpret_cast<Function*>(found);
  };
  const auto add = [&](const char* algorithm, auto* like, const std::string& symbol) {
    if (auto* routine = find(like, symbol)) {
      using T = decltype(routine(0, nullptr, 0));
      all.push_back(without_combine<T>(algorithm, name, Role::kPeerKernel, routine));
    }
  };
  add("crc32", crc32_gzip_refl, "crc32_gzip_refl");
  add("crc64nvme", crc64_rocksoft_refl, "crc64_rocksoft_refl");
  add("t10dif", crc16_t10dif, "crc16_t10dif");
  add("bzip2", crc32_ieee, "crc32_ieee");
  add("xz", crc64_ecma_refl, "crc64_ecma_refl");
  if (auto* routine = find(crc32_iscsi, "crc32_iscsi")) {
    all.push_back(isal_castagnoli(name, Role::kPeerKernel, routine));
  }
}

}  // namespace

std::vector<Contender> peer_contenders() {
  aws_checksums_library_init(aws_default_allocator());
  std::vector<Contender> all{
      without_combine<std::uint32_t>("crc32", "isa-l", Role::kPeer, kCall<crc32_gzip_refl>),
      without_combine<std::uint32_t>("crc32", "libdeflate", Role::kPeer, kCall<libdeflate_crc32>),
      zlib_ng(),
      aws<std::uint32_t, aws_checksums_crc32_ex, aws_checksums_crc32_combine>("crc32"),

      isal_castagnoli("isa-l", Role::kPeer, kCall<crc32_iscsi>),
      without_combine<std::uint32_t>("crc32c", "google/crc32c", Role::kPeer, kCall<crc32c::Extend>),
      aws<std::uint32_t, aws_checksums_crc32c_ex, aws_checksums_crc32c_combine>("crc32c"),

      without_combine<std::uint64_t>("crc64nvme", "isa-l", Role::kPeer, kCall<crc64_rocksoft_refl>),
      aws<std::uint64_t, aws_checksums_crc64nvme_ex, aws_checksums_crc64nvme_combine>("crc64nvme"),

      without_combine<std::uint16_t>("t10dif", "isa-l", Role::kPeer, kCall<crc16_t10dif>),
      without_combine<std::uint32_t>("bzip2", "isa-l", Role::kPeer, kCall<crc32_ieee>),
      without_combine<std::uint64_t>("xz", "isa-l", Role::kPeer, kCall<crc64_ecma_refl>),
  };
  add_isal_routines("isa-l-128", "avx2-pclmul", {"_by8", "_by8_02", "_01"}, all);
  add_isal_routines("isa-l-256", "avx2-vpclmul", {"_avx2"}, all);
  return all;
}

}  // namespace hwcrc::bench
