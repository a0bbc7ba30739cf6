"""The Wizards & Weapons commands."""

from gm_console.systems.wizards_weapons.commands import advancement, checks, equipping, fighting, inventing, magic

COMMANDS = [
    *fighting.command,
    *magic.command,
    *checks.command,
    *equipping.command,
    *advancement.command,
    *inventing.command,
]
