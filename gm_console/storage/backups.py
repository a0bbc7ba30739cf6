"""Backups. Each is a copy of the state file, which names its sealed history in a pool that all of them share."""

import shutil
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from gm_console.core.errors import Refusal
from gm_console.core.text import count
from gm_console.storage.atomic import write_atomically
from gm_console.storage.format import (
    BLOCK,
    HISTORY_FOLDER,
    STATE_FILE,
    Damaged,
    Header,
    block_path,
    decode_database,
    fingerprint,
    read_bytes,
)
from gm_console.storage.lock import WriterLock
from gm_console.storage.store import Store

KEPT = 20
FOLDER = "backups"


class Backup(Struct):
    path: Path
    made: str
    reason: str
    day: int
    actions: int
    sealed: list[str]

    def __str__(self) -> str:
        return f"{self.made}, day {self.day}, {count(self.actions, 'action')} ({self.reason})"


def _pooled(folder: Path, block: int, mark: str) -> Path:
    return folder / FOLDER / HISTORY_FOLDER / f"{block + 1:06}-{mark}.json"


def _slots(folder: Path) -> list[Path]:
    """Newest first. They are numbered, since clocks can go back."""
    return sorted((folder / FOLDER).glob("[0-9]" * 6 + "_*_*"), reverse=True)


def _read(folder: Path, slot: Path) -> Backup:
    path = slot / STATE_FILE
    tables = decode_database(folder, path, read_bytes(folder, path))
    header = msgspec.convert(tables["header"]["1"], Header)
    _, made, reason = slot.name.split("_", 2)
    actions = len(header.sealed) * BLOCK + len(tables.get("history", {}))
    when = f"{made[:10]} {made[11:].replace('-', ':')}"
    return Backup(path, when, reason, tables["campaign"]["1"].get("day", 1), actions, header.sealed)


def list_backups(folder: Path) -> list[Backup]:
    """Those that can be read, newest first."""
    backups = []
    for slot in _slots(folder):
        with suppress(Refusal, ValueError, LookupError):
            backups.append(_read(folder, slot))
    return backups


def make_backup(folder: Path, state: bytes, sealed: list[str], reason: str) -> None:
    """Back up `state` and the history that it names, checking every block of it on the way."""
    (folder / FOLDER / HISTORY_FOLDER).mkdir(parents=True, exist_ok=True)
    for block, mark in enumerate(sealed):
        path, pooled = block_path(folder, block), _pooled(folder, block, mark)
        content = read_bytes(folder, path)
        if fingerprint(content) != mark:
            raise Damaged(folder, path, "is cut short or was edited")
        if not pooled.exists() or pooled.stat().st_size != len(content):
            write_atomically(pooled, content)
    slots = _slots(folder)
    # Opening the console twenty times must not push out every older state.
    if slots and (slots[0] / STATE_FILE).exists() and (slots[0] / STATE_FILE).read_bytes() == state:
        return
    number = int(slots[0].name[:6]) + 1 if slots else 1
    slot = folder / FOLDER / f"{number:06}_{datetime.now():%Y-%m-%dT%H-%M-%S}_{reason}"
    slot.mkdir()
    try:
        write_atomically(slot / STATE_FILE, state)
    except OSError:
        shutil.rmtree(slot, ignore_errors=True)
        raise
    for old in slots[KEPT - 1 :]:
        shutil.rmtree(old)


def restore(folder: Path, backup: Backup) -> str:
    """Bring a backup back, keeping whatever it replaces. Returns what to tell the GM."""
    lock = WriterLock(folder)
    lock.acquire()
    try:
        return _restore(folder, backup)
    finally:
        lock.release()


def _keep_current(folder: Path, replaced: list[Path]) -> str:
    try:
        store = Store(folder)
        make_backup(folder, store.file.content, store.header.sealed, "restore")
    except Damaged:
        kept = folder / FOLDER / f"damaged_{datetime.now():%Y-%m-%dT%H-%M-%S-%f}"
        kept.mkdir()
        for path in (folder / STATE_FILE, *replaced):
            if path.exists():
                write_atomically(kept / path.name, path.read_bytes())
        return f"The damaged files are kept in {kept}."
    return "The campaign as it stood is now the newest backup."


def _restore(folder: Path, backup: Backup) -> str:
    state = backup.path.read_bytes()
    blocks = {}
    for block, mark in enumerate(backup.sealed):
        path = block_path(folder, block)
        if not (path.exists() and fingerprint(path.read_bytes()) == mark):
            blocks[path] = read_bytes(folder, pooled := _pooled(folder, block, mark))
            if fingerprint(blocks[path]) != mark:
                raise Refusal(f"{pooled} is damaged, so that backup cannot be restored; try an earlier one.")
    wanted = {block_path(folder, block) for block in range(len(backup.sealed))}
    surplus = [path for path in (folder / HISTORY_FOLDER).glob("[0-9]*.json") if path not in wanted]
    kept = _keep_current(folder, [*blocks, *surplus])
    (folder / HISTORY_FOLDER).mkdir(exist_ok=True)
    for path, content in blocks.items():
        write_atomically(path, content)
    write_atomically(folder / STATE_FILE, state)
    for path in surplus:
        path.unlink()
    return f"Restored the backup of {backup}. {kept}"
