"""A folder for PostgreSQL's files, on a disk that can be filled."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Self

_MEGABYTES = 512


class Disk:
    """A small tmpfs, where we may mount one. Elsewhere a limit on the size of files stands in for a full disk."""

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="ludolog-disk-"))
        self.folder.chmod(0o711)  # PostgreSQL may run as another user.
        mount = ("mount", "-t", "tmpfs", "-o", f"size={_MEGABYTES}m,mode=711", "ludolog", self.folder)
        self.mounted = subprocess.run(mount, capture_output=True).returncode == 0
        return self

    def __exit__(self, *_: object) -> None:
        if self.mounted:
            subprocess.run(("umount", "--lazy", self.folder), check=True)
        shutil.rmtree(self.folder)

    def full(self, postmaster: int) -> AbstractContextManager[None]:
        return self._filled() if self.mounted else _file_size_limit(postmaster)

    @contextmanager
    def _filled(self) -> Iterator[None]:
        with tempfile.TemporaryFile(dir=self.folder) as ballast:
            size = 0
            for step in (2**24, 2**18, 2**12):
                with suppress(OSError):
                    while size < _MEGABYTES * 2**20:
                        os.posix_fallocate(ballast.fileno(), size, step)
                        size += step
            yield


@contextmanager
def _file_size_limit(postmaster: int) -> Iterator[None]:
    folder = Path(f"/proc/{postmaster}")
    owner = folder.stat()
    # PostgreSQL runs as another user if we are root, and that user may always set its own limits.
    user, group = (owner.st_uid, owner.st_gid) if os.geteuid() == 0 else (None, None)

    def limit(pid: int | str, size: str) -> None:
        """Any of its processes may have ended by now, so a failure is passed over."""
        command = ("prlimit", f"--pid={pid}", f"--fsize={size}:")
        subprocess.run(command, user=user, group=group, capture_output=True)

    def limit_all(size: str) -> None:
        with suppress(FileNotFoundError, ProcessLookupError):
            children = folder / f"task/{postmaster}/children"
            limit(postmaster, size)
            for child in children.read_text().split():
                limit(child, size)

    limit_all("8192")
    try:
        yield
    finally:
        limit_all("unlimited")
