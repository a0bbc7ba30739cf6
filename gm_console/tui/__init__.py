"""The Textual console. It draws what a system's panes say, and never knows a system by name."""

from pathlib import Path


def run_console(folder: Path | None, *, watch: bool = False) -> None:
    from gm_console.tui.app import ConsoleApp

    app = ConsoleApp(folder, watch=watch)
    try:
        app.run()
    finally:
        app.close_table()
    if app.return_value:
        raise app.return_value


def run_players(folder: Path) -> None:
    run_console(folder, watch=True)
