"""Where the details of a bug go, so that the GM sees one sentence and no traceback."""

import tempfile
import traceback
from datetime import datetime
from pathlib import Path

_FILE = "gm-console-errors.log"


def report(folder: Path, doing: str, fault: BaseException) -> str:
    """Write the fault down, and return what to tell the GM."""
    message = f"A bug in GM Console stopped that, and nothing has changed ({type(fault).__name__})"
    details = f"--- {datetime.now():%Y-%m-%d %H:%M:%S} {doing!r}\n{''.join(traceback.format_exception(fault))}\n"
    for place in (folder, Path(tempfile.gettempdir())):
        try:
            with (place / _FILE).open("a", encoding="utf-8", errors="replace") as file:
                file.write(details)
        except OSError:
            continue
        return f"{message}; the details are in {place / _FILE}."
    return f"{message}."
