// An engine for any model, at run time.

#ifndef HWCRC_ENGINE_BUILD_ENGINE_H_
#define HWCRC_ENGINE_BUILD_ENGINE_H_

#include "crc32/detail/engine.h"
#include "crc32/model.h"
#include "generic/kernel.h"

namespace hwcrc::detail {

// For a valid model, and a kernel that this CPU can run.
const SharedEngine* build_engine_on(const Kernel& kernel, const Model& model);

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_BUILD_ENGINE_H_
