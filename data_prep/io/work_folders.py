"""Hidden folders for unfinished writes, and the removal of those that a killed process left.

A writer locks its folder, and the system drops the lock however the writer ends. Some shared file
systems keep each machine's locks to itself, so a free lock proves nothing about another machine's
folder. That one goes only when nothing in it has changed for a day as well.
"""

import platform
import shutil
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

PREFIX = ".partial-"

_LOCK, _MACHINE = "lock", "machine"
_IDLE_SECONDS = 24 * 3600
# The lock is held (filelock's Timeout is an OSError), or the file system has no locks.
_NO_LOCK = (OSError, NotImplementedError)

# Where locks belong to a process, it could take its own for free.
_own: set[str] = set()


@contextmanager
def work_folder(parent: Path) -> Iterator[Path]:
    """A new hidden folder in `parent`, which is removed after the block."""
    remove_leftovers(parent)
    folder = parent / f"{PREFIX}{uuid4().hex[:12]}"
    with ExitStack() as stack:
        _own.add(folder.name)
        stack.callback(_own.discard, folder.name)
        folder.mkdir()
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        with suppress(*_NO_LOCK):
            stack.enter_context(_locked(folder))
            # Only now, or another process could find the folder ours and its lock still free.
            (folder / _MACHINE).write_bytes(_machine())
        yield folder


def remove_leftovers(parent: Path) -> None:
    """Remove the unfinished writes in `parent` whose process has ended."""
    for entry in list(parent.glob(f"{PREFIX}*")):
        with suppress(*_NO_LOCK):
            if entry.name in _own or not (_is_local(entry) or _is_idle(entry)):
                continue
            if entry.is_dir():
                with _locked(entry):
                    pass
                shutil.rmtree(entry)
            else:
                entry.unlink()  # as version 0.1 left it


def _locked(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock

    return FileLock(folder / _LOCK, timeout=0)


def _is_local(entry: Path) -> bool:
    return (entry / _MACHINE).is_file() and (entry / _MACHINE).read_bytes() == _machine()


def _is_idle(entry: Path) -> bool:
    changed = max(path.lstat().st_mtime for path in (entry, *entry.rglob("*")))
    return time.time() - changed > _IDLE_SECONDS


def _machine() -> bytes:
    """Containers on one Linux machine have names of their own, and share its locks and this id."""
    boot_id = Path("/proc/sys/kernel/random/boot_id")
    return boot_id.read_bytes() if boot_id.is_file() else platform.node().encode()
