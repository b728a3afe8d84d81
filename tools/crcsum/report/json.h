// Puts results into JSON: one object a line. The names and the statuses are a public interface.

#ifndef HWCRC_CRCSUM_REPORT_JSON_H_
#define HWCRC_CRCSUM_REPORT_JSON_H_

#include <string>

#include "crcsum/report/result.h"

namespace crcsum {

// Each with its line end.
std::string to_json(const Result& result, bool base64);
std::string to_json(const Totals& totals);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_JSON_H_
