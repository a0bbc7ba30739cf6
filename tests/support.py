"""Playing a campaign from a test."""

import pytest

from gm_console.core.errors import Refusal
from gm_console.core.summary import summary
from gm_console.table import Bug, Table


class Night:
    def __init__(self, folder, system=None, seed=1):
        if system:
            Table.create(folder, system)
        self.folder = folder
        self.table = Table(folder, seed=seed)

    def __call__(self, *lines):
        """Run lines, and return what the last one printed."""
        text = ""
        for line in lines:
            text = "\n".join(map(str, self.table.run(line).events))
        return text

    def refused(self, line):
        """Assert that a line is refused and changes nothing, and return the reason."""
        before = self.shown, self.table.store.length
        with pytest.raises(Refusal) as caught:
            self.table.run(line)
        if isinstance(caught.value, Bug):
            raise caught.value
        assert (self.shown, self.table.store.length) == before
        return str(caught.value)

    def preview(self, line):
        return " ".join(self.table.preview(line).lines)

    def reopen(self):
        self.table.close()
        self.table = Table(self.folder, seed=1)

    @property
    def shown(self):
        """As `show --json` gives it."""
        return summary(self.table.game())

    def __getitem__(self, name):
        return self.shown["characters"][name]

    def sheet(self, name):
        return self.table.state.by_name()[name]
