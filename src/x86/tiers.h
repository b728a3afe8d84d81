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
extern const Routines kAvx2PclmulIeee;
extern const Routines kAvx2PclmulBzip2;
extern const Routines kAvx2PclmulNvme;
extern const Routines kAvx2PclmulT10Dif;
extern const Routines kAvx2VpclmulAny;
extern const Routines kAvx2VpclmulMsbFirst;
extern const Routines kAvx2VpclmulCastagnoli;
extern const Routines kAvx2OverlayIeee;
extern const Routines kAvx2OverlayBzip2;
extern const Routines kAvx2OverlayCastagnoli;
extern const Routines kAvx2OverlayNvme;
extern const Routines kAvx2OverlayT10Dif;
extern const Routines kAlderLakeCastagnoli;
extern const Routines kArrowLakeAny;
extern const Routines kArrowLakeCastagnoli;
extern const Routines kAvx512Any;
extern const Routines kAvx512MsbFirst;
extern const Routines kAvx512Castagnoli;
extern const Routines kAvx512SieveCastagnoli;
extern const Routines kAvx512SieveIeee;
extern const Routines kAvx512GfniIeee;
extern const Routines kAvx512GfniBzip2;
extern const Routines kAvx512GfniCastagnoli;
extern const Routines kAvx512GfniNvme;
extern const Routines kAvx512GfniT10Dif;
extern const Routines kIceLakeAny;
extern const Routines kIceLakeMsbFirst;
extern const Routines kIceLakeCastagnoli;
extern const Routines kIceLakeIeee;
extern const Routines kIceLakeT10Dif;

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_TIERS_H_
