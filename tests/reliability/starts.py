"""Campaigns to start from, in any rule system."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gm_console.core.errors import Refusal
from gm_console.core.words import quote
from gm_console.table import Table
from gm_console.transfer import create_from_file, examples
from tests.reliability.lines import AWKWARD_NAMES, LineMaker

_FIGHTERS = ["Ann", "Bea", "Cy", "Dov"]


def example(folder, system):
    create_from_file(folder, examples()[system])
    return folder


def awkward(folder, system, names=AWKWARD_NAMES):
    """Characters on both sides whose names look like markup, lists, keywords and settings."""
    Table.create(folder, system)
    with Table(folder, seed=1) as table:
        for place, name in enumerate(names):
            table.run(f"new {quote(name)} side={'foes' if place % 3 == 2 else 'party'}")
    return folder


def any_start(folder, system, random):
    if random.random() < 0.5:
        return example(folder, system)
    return awkward(folder, system, random.sample(AWKWARD_NAMES, random.randint(0, 5)))


@cache
def _opening_line(system):
    """One of the system's own lines that starts an encounter among the fighters, found by trying."""
    with TemporaryDirectory() as scratch, Table(awkward(Path(scratch), system, _FIGHTERS), seed=1) as table:
        maker = LineMaker(Random(0))
        for line in (maker.sensible(table) for _ in range(3000)):
            with suppress(Refusal):
                if "@" not in line and table.run(line).recorded:
                    if table.state.encounter:
                        return line
                    table.run("undo")
    raise AssertionError(f"no line starts an encounter in {system}")


def in_a_fight(folder, system):
    with Table(awkward(folder, system, _FIGHTERS), seed=1) as table:
        table.run(f"set {','.join(_FIGHTERS)} max_hp=500 hp=500")
        table.run(_opening_line(system))
    return folder
