// What the Arm tiers' files export.

#ifndef HWCRC_ARM64_TIERS_H_
#define HWCRC_ARM64_TIERS_H_

#include "generic/routine_table.h"

namespace hwcrc::detail {

extern const Routines kCrc32Castagnoli;
extern const Routines kCrc32Ieee;
extern const Routines kPmullAny;
extern const Routines kPmullMsbFirst;
extern const Routines kPmullCastagnoli;
extern const Routines kPmullIeee;
extern const Routines kEor3Any;
extern const Routines kEor3MsbFirst;
extern const Routines kEor3Castagnoli;
extern const Routines kEor3Ieee;
extern const Routines kAppleAny;
extern const Routines kAppleMsbFirst;

}  // namespace hwcrc::detail

#endif  // HWCRC_ARM64_TIERS_H_
