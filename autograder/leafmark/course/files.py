"""Writing files so that a crash leaves the old one or the new one, never half of each."""

import hashlib
import io
import os
import shutil
import stat
import zipfile
from collections.abc import Iterable
from pathlib import Path

PRIVATE = 0o600


def write(path: Path, content: str | bytes, mode: int = 0o644) -> None:
    """Replace a file in one step, making its folder if need be. One that has this content is left alone."""
    data = content.encode(errors="replace") if isinstance(content, str) else content
    if path.is_file() and path.read_bytes() == data:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f".{path.name}.part")
    with open(part, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        os.fchmod(file.fileno(), mode)
        file.write(data)
    part.replace(path)


def write_or_remove(path: Path, content: str | bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        write(path, content)


def replace_folder(old: Path, new: Path) -> None:
    """Move `new` to where `old` is. Both must be on one disk."""
    old.parent.mkdir(parents=True, exist_ok=True)
    if old.exists():
        shutil.rmtree(old)
    new.rename(old)


def zipped(files: Iterable[tuple[str, str | bytes]]) -> bytes:
    """A zip of (name, content) pairs. The same files give the same bytes. Scripts are marked executable."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in files:
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | (0o755 if content[:2] in ("#!", b"#!") else 0o644)) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def files_in(folder: Path) -> list[Path]:
    """The course's own files under `folder`, without what Python and Jupyter leave there."""
    found = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return [
        path for path in found if not any(p.startswith((".", "__pycache__")) for p in path.relative_to(folder).parts)
    ]


def digest(parts: Iterable[str | bytes]) -> str:
    """A hash that changes with any part, and with where the parts are cut."""
    total = hashlib.sha256()
    for part in parts:
        total.update(hashlib.sha256(os.fsencode(part)).digest())
    return total.hexdigest()
