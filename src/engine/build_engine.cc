#include "engine/build_engine.h"

#include "crc32/detail/arguments.h"
#include "crc32/detail/engine.h"
#include "crc32/model.h"
#include "engine/choice.h"
#include "engine/converting.h"
#include "engine/dispatch.h"
#include "engine/kernels.h"
#include "generic/kernel.h"
#include "generic/routine_table.h"
#include "model/valid_model.h"
#include "tables/generate.h"

namespace hwcrc::detail {
namespace {

const Routines* with_conversion(const Model& model, const Routines* on_registers) {
  if (model.refin) return model.refout ? on_registers : &Converting<true, false>::kRoutines;
  return model.refout ? &Converting<false, true>::kRoutines : &Converting<false, false>::kRoutines;
}

struct BuiltEngine : SharedEngine {
  BuiltEngine(const Routines* chosen, const Model& model)
      : SharedEngine{{with_conversion(model, chosen), nullptr}, destroy_built} {
    Generator(model).fill(own_tables);
    own_tables.on_registers = *chosen;
    tables = &own_tables;
  }

  static void destroy_built(const SharedEngine* engine) noexcept {
    delete static_cast<const BuiltEngine*>(engine);
  }

  TablesAndRoutines own_tables{};
};

}  // namespace

const SharedEngine* build_engine_on(const Kernel& kernel, const Model& model) {
  return new BuiltEngine(routines_for(kernel, model), model);
}

const SharedEngine* build_engine(const Model& model, int max_width) {
  require_valid(model);
  require(model.width <= max_width, "width is more than this Crc's type of value holds");
  return build_engine_on(kKernels[active_kernel()], model);
}

}  // namespace hwcrc::detail
