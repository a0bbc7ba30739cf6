"""The `gm-console` command. Each subcommand imports what it needs when it runs, to keep the shell quick."""

from gm_console.cli import play
from gm_console.cli.group import main

__all__ = ["main", "play"]
