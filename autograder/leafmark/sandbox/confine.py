"""What the operating system lets student code do. Prepared once in the warm process, applied in each fork."""

import ctypes
import errno
import os
import pwd
import resource
import signal
import sys
import sysconfig
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import Any

import psutil

from ..course.settings import MB, Settings

# All that computing, threads and files in the scratch folder need. Landlock decides which files.
SYSTEM_CALLS = """
    read write readv writev pread64 pwrite64 lseek close open openat stat fstat lstat newfstatat statx access faccessat
    faccessat2 readlink readlinkat getdents64 getcwd unlink unlinkat rename renameat ftruncate fsync dup dup2 dup3
    recvfrom sendto poll ppoll select pselect6 mmap munmap mremap mprotect madvise brk mbind membarrier futex rseq
    set_robust_list set_tid_address sched_yield sched_getaffinity rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack
    setitimer getitimer pause nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times getrusage
    getpid getppid gettid getuid geteuid getgid getegid getrandom uname sysinfo restart_syscall exit exit_group
"""
CLONE_THREAD = 0x10000
F_SETFL = 4  # Above it lie the commands that send signals and take locks.
PR_SET_PDEATHSIG = 1


class Confinement:
    def __init__(self, settings: Settings, packages: list[Path], released: Path | None = None) -> None:
        """Student code may read `packages`, and the folder of the files that the course `released`."""
        self.settings, self.released = settings, released
        self.account = pwd.getpwnam(settings.run_as) if settings.run_as else None
        self.address_space = psutil.Process().memory_info().vms + int(settings.memory_mb * MB)
        self.libc = ctypes.CDLL(None)
        self.rights = self.filter = None
        with self._layer():
            self.rights = _rights([*packages, *filter(None, [released])])
        if sys.platform == "linux":
            with self._layer():
                self.filter = _system_call_filter()

    def apply(self, scratch: Path) -> None:
        """Confine this process for good, with `scratch` as the only folder that it may write in."""
        self._limit()
        if self.account:
            os.chown(scratch, self.account.pw_uid, self.account.pw_gid)
        if self.rights:
            import nono_py

            with self._layer():
                self.rights.allow_path(str(scratch), nono_py.AccessMode.READ_WRITE)
                nono_py.apply(self.rights)
        if self.account:
            os.setgroups([])
            os.setgid(self.account.pw_gid)
            os.setuid(self.account.pw_uid)
        if sys.platform == "linux":  # After setuid, which would clear it.
            self.libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        if self.filter:
            with self._layer():
                self.filter.load()
                return
        if self.account or sys.platform != "linux":  # With no filter, only this stops new processes.
            resource.setrlimit(resource.RLIMIT_NPROC, (0, 0))

    def _layer(self) -> AbstractContextManager[None]:
        """A block that sets up one layer of the confinement. With `unconfined`, it may fail and the others stay."""
        return suppress(Exception) if self.settings.unconfined else nullcontext()

    def _limit(self) -> None:
        limits = {
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_NOFILE: 512,
            resource.RLIMIT_FSIZE: int(self.settings.disk_mb * MB),
            resource.RLIMIT_CPU: int(self.settings.turn_seconds * 50) + 1,  # Ends it even if its watchers die.
        }
        if sys.platform == "linux":
            limits[resource.RLIMIT_AS] = self.address_space
        for kind, value in limits.items():
            _, most = resource.getrlimit(kind)
            resource.setrlimit(kind, (value if most == resource.RLIM_INFINITY else min(value, most),) * 2)


def _rights(packages: list[Path]) -> Any:
    """The files that a fork may read: Python's standard library, the system's libraries and `packages`."""
    import nono_py

    # Entry by entry: site-packages lies inside the standard library's folder, and may hold Leafmark's answers.
    paths = [path for path in Path(sysconfig.get_path("stdlib")).iterdir() if not path.name.endswith("-packages")]
    paths += [Path("/etc/ld.so.cache"), Path("/dev/urandom"), Path("/usr/share/zoneinfo"), *packages]
    if architecture := sysconfig.get_config_var("MULTIARCH"):
        paths.append(Path("/usr/lib", architecture))
    rights = nono_py.CapabilitySet()
    for path in filter(Path.exists, paths):
        (rights.allow_path if path.is_dir() else rights.allow_file)(str(path), nono_py.AccessMode.READ)
    rights.allow_file(os.devnull, nono_py.AccessMode.READ_WRITE)
    rights.block_network()
    return rights


def _system_call_filter() -> Any:
    """Allow only the listed system calls. Landlock alone leaves UDP, chmod, new processes and root's powers open."""
    import pyseccomp as seccomp

    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in SYSTEM_CALLS.split():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            rules.add_rule(seccomp.ALLOW, name)
    rules.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    rules.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")  # Its flags cannot be read; libc then uses clone.
    rules.add_rule(seccomp.ALLOW, "fcntl", seccomp.Arg(1, seccomp.LE, F_SETFL))
    rules.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    rules.add_rule(seccomp.ERRNO(errno.ENOTTY), "ioctl")
    return rules
