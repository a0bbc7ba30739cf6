"""The War Mages commands."""

from gm_console.systems.war_mages.commands import college, duelling

COMMANDS = [*duelling.command, *college.command]
