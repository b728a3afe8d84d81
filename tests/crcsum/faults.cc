// Linked into crcsum in place of the C library's own calls, these misbehave as real systems do.
// HWCRC_TEST_FAULT names the way.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

bool has_fault(std::string_view fault) {
  const char* chosen = std::getenv("HWCRC_TEST_FAULT");
  return chosen != nullptr && chosen == fault;
}

ssize_t fail(int code) {
  errno = code;
  return -1;
}

// `offset` is -1 for the file's own.
ssize_t faulty_read(int descriptor, void* into, size_t size, off_t offset) {
  static std::atomic<int> calls = 0;
  thread_local bool interrupted = false;
  const int call = ++calls;
  if (has_fault("early-end") && call > 1) return 0;
  interrupted = has_fault("interrupted") && !interrupted;
  if (interrupted) return fail(EINTR);
  if (has_fault("short")) size = std::min<size_t>(size, 1000);
  if (has_fault("log"))
    dprintf(STDERR_FILENO, "%d %lld\n", gettid(), static_cast<long long>(offset));

  const ssize_t got = offset < 0 ? syscall(SYS_read, descriptor, into, size)
                                 : syscall(SYS_pread64, descriptor, into, size, offset);
  // A shell command, to run after the first read; or after each.
  const char* command = std::getenv("HWCRC_TEST_MEANWHILE");
  if (command != nullptr && (call == 1 || has_fault("each-read")) && std::system(command) != 0)
    std::abort();
  return got;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

ssize_t read(int descriptor, void* into, size_t size) {
  return faulty_read(descriptor, into, size, -1);
}

ssize_t pread(int descriptor, void* into, size_t size, off_t offset) {
  return faulty_read(descriptor, into, size, offset);
}

off_t lseek(int descriptor, off_t offset, int whence) noexcept {
  if (whence == SEEK_DATA && has_fault("all-holes")) return fail(ENXIO);
  if (whence == SEEK_DATA && has_fault("late-data")) offset += 1 << 20;
  if (whence == SEEK_DATA && has_fault("log-seeks")) dprintf(STDERR_FILENO, "seek\n");
  return syscall(SYS_lseek, descriptor, offset, whence);
}

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
