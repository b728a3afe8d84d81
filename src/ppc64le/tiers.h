// What the POWER tiers' files export.

#ifndef HWCRC_PPC64LE_TIERS_H_
#define HWCRC_PPC64LE_TIERS_H_

#include "generic/routine_table.h"

namespace hwcrc::detail {

extern const Routines kPower8;
extern const Routines kPower8MsbFirst;
extern const Routines kPower9;
extern const Routines kPower9MsbFirst;

}  // namespace hwcrc::detail

#endif  // HWCRC_PPC64LE_TIERS_H_
