"""The Wessex commands."""

from gm_console.systems.wessex.commands import advancement, checks, exploring, fighting, library, magic

COMMANDS = [
    *magic.command,
    *fighting.command,
    *library.command,
    *checks.command,
    *exploring.command,
    *advancement.command,
]
