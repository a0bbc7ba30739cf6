"""Sealed blocks of history. Each stands in `history/`, and once backed up also in a pool that all backups share."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from gm_console.storage.atomic import make_folder, write_atomically
from gm_console.storage.format import (
    BACKUPS_FOLDER,
    HISTORY_FOLDER,
    LOST,
    RESTORE_MARK,
    Damaged,
    decode_database,
    fingerprint,
    read_bytes,
)

_BLOCK_NAME = re.compile(r"[0-9]{6}\.json")


def block_path(folder: Path, block: int) -> Path:
    return folder / HISTORY_FOLDER / f"{block + 1:06}.json"


def pool_folder(folder: Path) -> Path:
    return folder / BACKUPS_FOLDER / HISTORY_FOLDER


def pooled_path(folder: Path, block: int, mark: str) -> Path:
    return pool_folder(folder) / f"{block + 1:06}-{mark}.json"


def surviving(sealed: Iterable[str]) -> dict[int, str]:
    """Each block that is not lost, to its fingerprint."""
    return {block: mark for block, mark in enumerate(sealed) if mark != LOST}


def block_sizes(folder: Path) -> dict[int, int]:
    """Each block that stands in `history/`, to its size."""
    try:
        with os.scandir(folder / HISTORY_FOLDER) as files:
            return {int(file.name[:6]) - 1: file.stat().st_size for file in files if _BLOCK_NAME.fullmatch(file.name)}
    except FileNotFoundError:
        return {}


def restoring(folder: Path) -> bool:
    """Whether a restore is under way, or was cut short. Until it is finished, only the pool can be trusted."""
    return (folder / RESTORE_MARK).exists()


def read_block(folder: Path, block: int, mark: str) -> bytes:
    path = pooled_path(folder, block, mark) if restoring(folder) else block_path(folder, block)
    content = read_bytes(folder, path)
    if fingerprint(content) != mark:
        decode_database(folder, path, content)  # for its more exact complaint, if it has one
        raise Damaged(folder, path, "was edited")
    return content


def is_sound(path: Path, mark: str) -> bool:
    return path.is_file() and fingerprint(path.read_bytes()) == mark


def secure_block(folder: Path, block: int, mark: str) -> bool:
    """See that the pool holds a sound copy. False if there is none to be had."""
    path, pooled = block_path(folder, block), pooled_path(folder, block, mark)
    if is_sound(pooled, mark):
        return True
    if not is_sound(path, mark):
        return False
    make_folder(pooled.parent)
    write_atomically(pooled, path.read_bytes())
    return True


def back_up_block(folder: Path, block: int, mark: str) -> None:
    """Check a block and its copy. The copy takes the block's date, so that an untouched pair is never read again."""
    path, pooled = block_path(folder, block), pooled_path(folder, block, mark)
    with suppress(FileNotFoundError):
        ours, copy = path.stat(), pooled.stat()
        if (ours.st_size, ours.st_mtime_ns) == (copy.st_size, copy.st_mtime_ns):
            return
    read_block(folder, block, mark)
    secure_block(folder, block, mark)
    if not restoring(folder):
        with suppress(OSError):
            os.utime(pooled, ns=(path.stat().st_mtime_ns,) * 2)


def out_of_place(folder: Path, sealed: Sequence[str]) -> list[Path]:
    """The files in `history/` that a state with these blocks has no use for."""
    wanted, paths = surviving(sealed), {block: block_path(folder, block) for block in block_sizes(folder)}
    return [path for block, path in paths.items() if block not in wanted or not is_sound(path, wanted[block])]


def finish_restore(folder: Path, sealed: Sequence[str]) -> None:
    """Make `history/` match the state file, from the pool. It can be cut short and run again."""
    for path in out_of_place(folder, sealed):
        path.unlink()
    for block, mark in surviving(sealed).items():
        if not (path := block_path(folder, block)).exists():
            make_folder(path.parent)
            write_atomically(path, read_block(folder, block, mark))
    (folder / RESTORE_MARK).unlink()
