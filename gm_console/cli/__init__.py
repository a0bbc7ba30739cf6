"""The `gm-console` command. Each subcommand imports what it needs when it runs, to keep the shell quick."""

from gm_console.cli import files, play, sharing
from gm_console.cli.group import main

__all__ = ["files", "main", "play", "sharing"]
