/* Marks what the shared library exports. A static build defines it as empty, so that a shared
   library that embeds hwcrc exports none of its compiled symbols.

   The DLL's own build defines it as dllexport, and its users need no dllimport. That would make the
   address of an engine no constant, and so hwcrc::ieee none either. */

#ifndef HWCRC_EXPORT
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define HWCRC_EXPORT __attribute__((visibility("default")))
#else
#define HWCRC_EXPORT
#endif
#endif
