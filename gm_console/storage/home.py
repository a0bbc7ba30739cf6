"""The user's own folder: their campaigns, and what the console remembers."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from gm_console.storage.atomic import write_atomically

_RECENT = 20


def home() -> Path:
    if named := os.environ.get("GM_CONSOLE_HOME"):
        return Path(named)
    from platformdirs import user_data_path

    return user_data_path("gm-console", appauthor=False)


def campaigns_folder() -> Path:
    return home() / "campaigns"


class Preferences(msgspec.Struct):
    theme: str = ""
    keys: dict[str, str] = {}  # key, to the line that it runs
    recent: list[str] = []  # campaign folders, the latest first

    @classmethod
    def load(cls) -> "Preferences":
        try:
            return msgspec.json.decode((home() / "preferences.json").read_bytes(), type=cls)
        except (OSError, ValueError):
            return cls()

    def save(self) -> None:
        # Preferences that cannot be kept must not stop the game.
        with suppress(OSError):
            home().mkdir(parents=True, exist_ok=True)
            write_atomically(home() / "preferences.json", msgspec.json.format(msgspec.json.encode(self)))

    def opened(self, folder: Path) -> None:
        recent = list(dict.fromkeys([str(folder.resolve()), *self.recent]))[:_RECENT]
        if recent != self.recent:
            self.recent = recent
            self.save()
