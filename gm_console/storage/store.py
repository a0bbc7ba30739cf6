"""A campaign's folder: the state file with its recent history, and the sealed blocks before that."""

import os
from collections.abc import Sequence
from pathlib import Path

import msgspec

from gm_console.core.changes import Delta, Document, document
from gm_console.core.errors import Refusal
from gm_console.storage.database import DatabaseFile
from gm_console.storage.format import (
    BLOCK,
    HISTORY_FOLDER,
    STATE_FILE,
    VERSION,
    Damaged,
    Database,
    Entry,
    Header,
    block_path,
    decode_database,
    fingerprint,
    read_bytes,
)

_TABLES = {"header", "campaign", "characters", "history"}


def holds_campaign(folder: Path) -> bool:
    """Whether any trace of a campaign is there, even a damaged one."""
    traces = (f"{HISTORY_FOLDER}/[0-9]*.json", "backups/*/" + STATE_FILE)
    return (folder / STATE_FILE).exists() or any(any(folder.glob(trace)) for trace in traces)


def file_stamp(path: Path) -> tuple[int, int, int] | None:
    """Differs whenever the file has been written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / STATE_FILE
        if not holds_campaign(folder):
            raise Refusal(f"There is no campaign in {folder}; make one with: gm-console new {folder} --system NAME")
        # Listed first: a block that a writer seals after this is not mistaken for one that the state has lost.
        history = folder / HISTORY_FOLDER
        sizes = (
            {file.name: file.stat().st_size for file in os.scandir(history) if file.name[0].isdigit()}
            if history.is_dir()
            else {}
        )
        self.stamp = file_stamp(self.path)
        content = read_bytes(folder, self.path)
        tables = decode_database(folder, self.path, content)
        self.file = DatabaseFile(self.path, tables, content)
        try:
            self.header = msgspec.convert(tables["header"]["1"], Header)
            self.campaign: Document = msgspec.convert(tables.get("campaign", {}).get("1"), dict)
            msgspec.convert(tables.get("history", {}), dict[int, Entry], str_keys=True)
        except msgspec.ValidationError as problem:
            raise self.damaged(f"is wrongly edited ({problem})") from None
        if unknown := tables.keys() - _TABLES:
            raise self.damaged(f'has an unknown table, "{min(unknown)}"')
        self._block: tuple[int, Database] | None = None
        self._check_history(sizes)

    @staticmethod
    def create(folder: Path, system: str, delta: Delta) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        file = DatabaseFile(folder / STATE_FILE, {})
        with file.transaction():
            _put_state(file, Header(VERSION, system), delta)

    def damaged(self, problem: str) -> Damaged:
        return Damaged(self.folder, self.path, problem)

    @property
    def sealed(self) -> int:
        return len(self.header.sealed) * BLOCK

    @property
    def length(self) -> int:
        """The number of the latest entry. They count from 1."""
        return self.sealed + len(self.file.documents("history"))

    def _check_history(self, sizes: dict[str, int]) -> None:
        recent = self.file.documents("history")
        numbered = recent.keys() == set(map(str, range(self.sealed + 1, self.length + 1)))
        if not (numbered and 0 <= self.header.undo <= self.length and 0 <= self.header.redo <= self.length):
            raise self.damaged("has lost part of its history")
        for block, mark in enumerate(self.header.sealed):
            if not mark.startswith(f"{sizes.pop(f'{block + 1:06}.json', None)}-"):
                self.block_content(block)
        # A crash while sealing leaves a block whose entries the state file still holds. Any other is from its future.
        for name in sizes:
            if name.endswith(".json") and name[:-5].isdecimal():
                path = self.folder / HISTORY_FOLDER / name
                entries = decode_database(self.folder, path, read_bytes(self.folder, path)).get("history", {})
                if any(recent.get(number) != entry for number, entry in entries.items()):
                    raise self.damaged(f"is older than its history in {path}")

    def block_content(self, block: int) -> bytes:
        path = block_path(self.folder, block)
        content = read_bytes(self.folder, path)
        if fingerprint(content) != self.header.sealed[block]:
            raise Damaged(self.folder, path, "is cut short or was edited" if content else "is empty")
        return content

    def entry(self, number: int) -> Entry:
        if number > self.sealed:
            return msgspec.convert(self.file.documents("history")[str(number)], Entry)
        block = (number - 1) // BLOCK
        if not self._block or self._block[0] != block:
            self._block = block, msgspec.json.decode(self.block_content(block))
        return msgspec.convert(self._block[1]["history"][str(number)], Entry)

    def changed_on_disk(self) -> bool:
        """Whether something else has written the state file since this store last did."""
        if (stamp := file_stamp(self.path)) != self.stamp:
            if stamp is None or self.path.read_bytes() != self.file.content:
                return True
            self.stamp = stamp
        return False

    def commit(self, delta: Delta, entries: Sequence[Entry], undo: int, redo: int) -> None:
        """Save a change together with its history, or raise OSError and leave both memory and disk as they were."""
        header = Header(VERSION, self.header.system, undo, redo, list(self.header.sealed))
        first = self.length + 1
        with self.file.transaction():
            while len(self.file.documents("history")) >= BLOCK:
                header.sealed.append(self._seal(len(header.sealed)))
            self.file.put("history", dict(enumerate(map(document, entries), first)))
            _put_state(self.file, header, delta)
        self.header, self.stamp = header, file_stamp(self.path)

    def _seal(self, block: int) -> str:
        """Write the oldest recent entries to a file of their own before they leave the state file."""
        numbers, recent = range(block * BLOCK + 1, (block + 1) * BLOCK + 1), self.file.documents("history")
        sealed = DatabaseFile(block_path(self.folder, block), {})
        sealed.path.parent.mkdir(exist_ok=True)
        with sealed.transaction():
            sealed.put("header", {1: {"format": VERSION}})
            sealed.put("history", {number: recent[str(number)] for number in numbers})
        self.file.put("history", dict.fromkeys(numbers))
        return fingerprint(sealed.content)


def _put_state(file: DatabaseFile, header: Header, delta: Delta) -> None:
    file.put("header", {1: msgspec.structs.asdict(header)})
    file.put("campaign", {1: delta.campaign})
    file.put("characters", delta.characters)
