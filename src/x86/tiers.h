// What the x86 tiers' files export.

#ifndef HWCRC_X86_TIERS_H_
#define HWCRC_X86_TIERS_H_

#include "generic/routine_table.h"

namespace hwcrc::detail {

extern const Routines kSse42Castagnoli;
extern const Routines kPclmulAny;
extern const Routines kPclmulMsbFirst;
extern const Routines kPclmulCastagnoli;
extern const Routines kAvx2PclmulAny;
extern const Routines kAvx2PclmulMsbFirst;
extern const Routines kAvx2PclmulCastagnoli;
extern const Routines kAvx2VpclmulAny;
extern const Routines kAvx2VpclmulMsbFirst;
extern const Routines kAvx2VpclmulCastagnoli;
extern const Routines kAvx2SieveIeee;
extern const Routines kAvx512Any;
extern const Routines kAvx512MsbFirst;
extern const Routines kAvx512Castagnoli;
extern const Routines kAvx512SieveCastagnoli;
extern const Routines kAvx512SieveIeee;

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_TIERS_H_
