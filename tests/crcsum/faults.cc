// Linked into crcsum in place of the C library's own calls, these misbehave as real systems do.
// HWCRC_TEST_FAULT names the way.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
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
  // A shell command, to run after the first read; or after each of the main thread's.
  const char* command = std::getenv("HWCRC_TEST_MEANWHILE");
  const bool now = call == 1 || (has_fault("each-read") && gettid() == getpid());
  if (command != nullptr && now && std::system(command) != 0) std::abort();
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

ssize_t write(int descriptor, const void* from, size_t size) {
  if (descriptor > STDERR_FILENO && (has_fault("kill-at-write") || has_fault("full-at-write"))) {
    if (size > 1) return syscall(SYS_write, descriptor, from, size / 2);
    if (has_fault("kill-at-write")) raise(SIGKILL);
    return fail(ENOSPC);
  }
  return syscall(SYS_write, descriptor, from, size);
}

int fsync(int descriptor) {
  static int calls = 0;
  if (has_fault(++calls == 1 ? "kill-at-sync" : "kill-at-second-sync")) raise(SIGKILL);
  return static_cast<int>(has_fault("full-at-sync") ? fail(ENOSPC)
                                                    : syscall(SYS_fsync, descriptor));
}

off_t lseek(int descriptor, off_t offset, int whence) noexcept {
  if (whence == SEEK_DATA && has_fault("all-holes")) return fail(ENXIO);
  if (whence == SEEK_DATA && has_fault("late-data")) offset += 1 << 20;
  if (whence == SEEK_DATA && has_fault("log-seeks")) dprintf(STDERR_FILENO, "seek\n");
  return syscall(SYS_lseek, descriptor, offset, whence);
}

}  // extern "C"
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
