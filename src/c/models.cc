// The C calls that find a model or build an algorithm.

#include <cstdio>
#include <new>
#include <optional>
#include <stdexcept>

#include "c/algorithm.h"
#include "crc32/crc32_c.h"
#include "crc32/detail/arguments.h"
#include "crc32/model.h"

namespace {

using hwcrc::detail::require;
using hwcrc::detail::to_c;

hwcrc::Model from_c(const hwcrc_model& model) {
  return {model.width, model.poly, model.init, model.refin != 0, model.refout != 0, model.xorout};
}

// Turns what `call` throws into a status.
template <class Call>
int status_of(hwcrc_error* error, Call call) noexcept {
  const auto fail = [&](int status, const char* message) {
    if (error != nullptr) std::snprintf(error->message, sizeof error->message, "%s", message);
    return status;
  };
  try {
    call();
    return HWCRC_OK;
  } catch (const std::logic_error& misuse) {
    return fail(HWCRC_INVALID_ARGUMENT, misuse.what());
  } catch (const std::bad_alloc&) {
    return fail(HWCRC_NO_MEMORY, "out of memory");
  }
}

}  // namespace

int hwcrc_find_model(const char* name, hwcrc_model* model) {
  if (name == nullptr || model == nullptr) return HWCRC_INVALID_ARGUMENT;
  const std::optional<hwcrc::Model> found = hwcrc::find_model(name);
  if (!found) return HWCRC_INVALID_ARGUMENT;
  *model = to_c(*found);
  return HWCRC_OK;
}

int hwcrc_parse_model(const char* text, hwcrc_model* model, hwcrc_error* error) {
  return status_of(error, [&] {
    require(text != nullptr && model != nullptr, "the text or the model is a null pointer");
    *model = to_c(hwcrc::parse_model(text));
  });
}

int hwcrc_new_algorithm(const hwcrc_model* model, hwcrc_algorithm** algorithm, hwcrc_error* error) {
  return status_of(error, [&] {
    require(model != nullptr && algorithm != nullptr,
            "the model or the algorithm is a null pointer");
    *algorithm = new hwcrc_algorithm(from_c(*model));
  });
}

void hwcrc_free_algorithm(hwcrc_algorithm* algorithm) { delete algorithm; }
