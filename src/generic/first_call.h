// The routines that an engine starts with: they put the chosen kernel's in their place, then go on.
// So an engine needs no constructor, and later calls test nothing.

#ifndef HWCRC_GENERIC_FIRST_CALL_H_
#define HWCRC_GENERIC_FIRST_CALL_H_

#include <atomic>
#include <cstdint>

#include "crc32/detail/engine.h"
#include "generic/dispatch.h"
#include "tables/tables.h"

namespace hwcrc::detail {

template <Engine& engine, auto kKernels = all_kernels>
struct FirstCall {
  template <auto kRoutine, class... Arguments>
  static std::uint64_t bind(Arguments... arguments) noexcept {
    const Routines* routines = kKernels()[active_kernel()].routines_for(engine.tables->model);
    // Threads that race here store the same pointer.
    engine.routines.store(routines, std::memory_order_relaxed);
    return (routines->*kRoutine)(arguments...);
  }

  static constexpr Routines kRoutines{bind<&Routines::update>, bind<&Routines::update_and_prefetch>,
                                      bind<&Routines::copy>, bind<&Routines::shift>,
                                      bind<&Routines::unshift>};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_FIRST_CALL_H_
