// The C calls on models.

#include <optional>

#include "crc32/crc32_c.h"
#include "crc32/model.h"
#include "generic/c_algorithm.h"
#include "generic/c_status.h"

namespace {

hwcrc_model to_c(const hwcrc::Model& model) {
  return {model.width,         model.poly,           model.init,
          model.refin ? 1 : 0, model.refout ? 1 : 0, model.xorout};
}

hwcrc::Model from_c(const hwcrc_model& model) {
  return {model.width, model.poly, model.init, model.refin != 0, model.refout != 0, model.xorout};
}

// A name may come straight from getenv.
const char* text_or_none(const char* text) { return text != nullptr ? text : ""; }

}  // namespace

hwcrc_model hwcrc_model_of(const hwcrc_algorithm* algorithm) { return to_c(algorithm->model()); }

int hwcrc_find_model(const char* name, hwcrc_model* model) {
  const std::optional<hwcrc::Model> found = hwcrc::find_model(text_or_none(name));
  if (!found) return HWCRC_INVALID_ARGUMENT;
  *model = to_c(*found);
  return HWCRC_OK;
}

int hwcrc_parse_model(const char* text, hwcrc_model* model, hwcrc_error* error) {
  return hwcrc::detail::status_of(error,
                                  [&] { *model = to_c(hwcrc::parse_model(text_or_none(text))); });
}

int hwcrc_new_algorithm(const hwcrc_model* model, hwcrc_algorithm** algorithm, hwcrc_error* error) {
  return hwcrc::detail::status_of(error, [&] { *algorithm = new hwcrc_algorithm(from_c(*model)); });
}

void hwcrc_free_algorithm(hwcrc_algorithm* algorithm) { delete algorithm; }
