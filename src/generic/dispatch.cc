#include "generic/dispatch.h"

#include <array>
#include <cstddef>
#include <cstdlib>
#include <span>
#include <string_view>
#include <utility>

#include "crc32/crc32.h"
#include "crc32/detail/engine.h"
#include "crc32/detail/named.h"

namespace hwcrc {
namespace detail {
namespace {

struct Host {
  std::size_t active = 0;
  std::array<std::string_view, kMaxKernels> usable;
  std::size_t usable_count = 0;
};

// Names and needs come from castagnoli_kernels(): all_kernels() would link every routine.
std::string_view name_at(std::size_t place) { return castagnoli_kernels()[place].name; }

Host examine_host() noexcept {
  const Features features = host_features();
  const char* wanted = std::getenv("HWCRC_KERNEL");

  Host host;
  host.active = choose_kernel(features, wanted != nullptr ? wanted : "");
  const Ranking ranking = rank_kernels(features);
  for (; host.usable_count < ranking.count; ++host.usable_count) {
    host.usable[host.usable_count] = name_at(ranking.places[host.usable_count]);
  }
  return host;
}

// Asked once: under a hypervisor each CPUID traps.
const Host& host() noexcept {
  static const Host kHost = examine_host();
  return kHost;
}

bool same_polynomial(const Model& a, const Model& b) {
  return a.width == b.width && a.poly == b.poly;
}

}  // namespace

const Routines* Kernel::routines_for(const Model& model) const noexcept {
  if (!model.refin) return msb_first;
  if (same_polynomial(model, kCastagnoli)) return castagnoli;
  if (same_polynomial(model, kIeee)) return ieee;
  return any;
}

Ranking rank_kernels(Features features) noexcept {
  const std::span<const Kernel> kernels = castagnoli_kernels();
  Ranking ranking;
  auto& [places, count] = ranking;
  bool last_gives_way = false;
  for (std::size_t place = 0; place < kernels.size(); ++place) {
    if (!kernels[place].runs_on(features)) continue;
    places[count] = place;
    if (last_gives_way) std::swap(places[count], places[count - 1]);
    last_gives_way = (kernels[place].wins_with & ~features) != 0;
    ++count;
  }
  return ranking;
}

std::size_t choose_kernel(Features features, std::string_view wanted) noexcept {
  const Ranking ranking = rank_kernels(features);
  for (const std::size_t place : std::span(ranking.places).first(ranking.count)) {
    if (name_at(place) == wanted) return place;
  }
  return ranking.places.front();
}

std::size_t active_kernel() noexcept { return host().active; }

}  // namespace detail

std::string_view kernel_name() noexcept { return detail::name_at(detail::active_kernel()); }

std::span<const std::string_view> kernel_names() noexcept {
  return {detail::host().usable.data(), detail::host().usable_count};
}

}  // namespace hwcrc
