"""Help that follows the focus."""

from collections.abc import Mapping

from gm_console.core.system import AnySystem
from gm_console.core.view import Action, Cell, Pane, Row, text_row
from gm_console.tui.keymap import key_label

_BAR = (
    "Type a command and press Enter. The line below shows what it will do, with the odds, before you do. A name's "
    "beginning is enough: d g2 5. Put the table's dice after @, or wait to be asked for them."
)
_BAR_KEYS = {
    "Tab": "Complete; on an empty line, go to the panes",
    "↑ ↓": "Earlier lines",
    "PgUp PgDn": "Scroll the log",
    "Esc": "Clear the line, or cancel a roll",
}
_PANE_KEYS = {
    "↑ ↓": "Move",
    "Enter": "Do it, or list what can be done",
    "Tab ← →": "Another pane",
    "Esc": "Back to the bar; so does typing",
}


def help_panes(system: AnySystem, keys: Mapping[str, str], focus: Pane | None) -> list[Pane]:
    text = _BAR if focus is None else focus.help or "Click a row, or move to it and press Enter."
    rows = [
        text_row(text, "plain"),
        text_row(""),
        *(Row([Cell(key, "warn"), Cell(does)]) for key, does in (_PANE_KEYS if focus else _BAR_KEYS).items()),
        *(
            Row([Cell(key_label(key), "warn"), Cell(line)], actions=[Action(line, line)])
            for key, line in sorted(keys.items())
        ),
    ]
    commands = [
        Row([Cell(name, "strong"), Cell(forms[-1].help, "dim")], actions=[Action(name, f"help {name}")])
        for name, forms in sorted(system.all_commands.items())
    ]
    return [Pane(f"Help · {focus.title if focus else 'The command bar'}", rows), Pane("Commands", commands)]
