"""Times saving and opening at 500 characters and 100,000 actions: `python -m tests.reliability.scale`."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from unittest.mock import patch

from gm_console.storage.format import BLOCK
from gm_console.storage.store import Store
from gm_console.table import Table

CHARACTERS, ACTIONS = 500, 100_000


def milliseconds(work):
    started = perf_counter()
    work()
    return (perf_counter() - started) * 1000


def build(folder):
    """Most of the history is one action undone and redone, which is quick to make in bulk."""
    Table.create(folder, "wessex")
    with Table(folder, seed=1) as table:
        for number in range(CHARACTERS):
            table.run(f"new Hero {number} class={'magic-user' if number % 2 else 'fighter'} level=3 hp=999")
        for number in range(CHARACTERS):
            table.run(f"damage Hero {number} 1d6")
        while table.store.length < ACTIONS:
            table.run(f"undo {CHARACTERS}")
            table.run(f"redo {CHARACTERS}")
        table.run("day")


def main():
    saves, commit = [], Store.commit
    with TemporaryDirectory() as scratch:
        build(folder := Path(scratch))
        opens = [milliseconds(lambda: Table(folder).close()) for _ in range(20)]
        with Table(folder) as table:
            with patch.object(Store, "commit", lambda *args: saves.append(milliseconds(lambda: commit(*args)))):
                actions = [milliseconds(lambda: table.run("give Hero 7 1d6 gold")) for _ in range(BLOCK * 5)]
            backups = [milliseconds(lambda: table.back_up("open")) for _ in range(6)]
    for label, times in {"save": saves, "action and save": actions, "open": opens, "backup": backups[1:]}.items():
        print(f"{label}: median {median(times):.1f} ms, slowest {max(times):.1f} ms")
    print(f"first backup: {backups[0]:.0f} ms")


if __name__ == "__main__":
    main()
