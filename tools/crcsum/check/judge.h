// What to compute for an entry, and what that, or the lack of it, says about the entry.

#ifndef HWCRC_CRCSUM_CHECK_JUDGE_H_
#define HWCRC_CRCSUM_CHECK_JUDGE_H_

#include "crcsum/errors.h"
#include "crcsum/report/result.h"
#include "crcsum/sum/sum_file.h"

namespace crcsum {

// `parts` is from --part-size, or null.
Few<Method> methods_for(const Entry& entry, const Parts* parts);

Result judge(Entry entry, const Sum& sum, const Parts* parts);
Result judge(Entry entry, const Failure& failure, bool ignore_missing);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_JUDGE_H_
