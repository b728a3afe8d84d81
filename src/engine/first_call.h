// The routines that an engine starts with: they put the chosen kernel's in their place, then go on.
// So an engine needs no constructor, and later calls test nothing.

#ifndef HWCRC_ENGINE_FIRST_CALL_H_
#define HWCRC_ENGINE_FIRST_CALL_H_

#include <atomic>

#include "crc32/detail/engine.h"
#include "crc32/model.h"
#include "engine/choice.h"
#include "engine/dispatch.h"
#include "engine/kernels.h"
#include "generic/kernel.h"
#include "generic/routine_table.h"

namespace hwcrc::detail {

template <Engine& engine, const Model& kModel>
struct FirstCall {
  static constexpr auto kOnEachKernel =
      column_of_kernels([](const Kernel& kernel) { return routines_for(kernel, kModel); });

  template <auto kRoutine, class Result, class... Arguments>
  static Result bind(Arguments... arguments) noexcept {
    const Routines* routines = kOnEachKernel[active_kernel()];
    // Calls that race here store the same pointer.
    engine.routines.store(routines, std::memory_order_relaxed);
    return (routines->*kRoutine)(arguments...);
  }

  static constexpr Routines kRoutines{{bind<&Routines::update>, bind<&Routines::copy>,
                                       bind<&Routines::shift>, bind<&Routines::unshift>},
                                      bind<&Routines::update_and_prefetch>,
                                      bind<&Routines::gather>,
                                      bind<&Routines::batch>,
                                      {}};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_FIRST_CALL_H_
