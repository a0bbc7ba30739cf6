"""Small pieces of English, and the rule for what text may come in."""

import re
from collections.abc import Iterable
from typing import SupportsFloat

from gm_console.core import limits
from gm_console.core.errors import Refusal

# Control codes, direction overrides and lone surrogates can all make a terminal show something else.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"


def clean(text: str) -> str:
    """One line of the user's text, with its spacing evened out."""
    text = " ".join(text.replace("\ufeff", "").split())
    if not text.isprintable() and (found := re.search(_UNPRINTABLE, text)):
        raise Refusal(f"That holds an unprintable character (U+{ord(found[0]):04X}); type it again without.")
    return text


def printable(text: str) -> str:
    """Text that is safe to send to a terminal, wherever it came from."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, "\ufffd", text)


def shorten(text: str, width: int = 40) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"


def whole_number(text: str) -> int | None:
    text = text.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?(\d+|\d{1,3}(,\d{3})+)", text):
        return None
    if len(text) > 20 or abs(number := int(text.replace(",", ""))) > limits.NUMBER:
        raise Refusal(f"{shorten(text)} is too large; numbers stop at {limits.NUMBER:,}.")
    return number


def count(amount: int, noun: str, plural: str = "") -> str:
    return f"{amount:,} {noun if amount == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and", most: int = 12) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def percent(chance: SupportsFloat) -> str:
    """Rounded, but never to a certainty that is not one."""
    value = float(chance)
    rounded = int(value * 100 + 0.5)
    if rounded == 0 and value > 0:
        return "<1%"
    if rounded == 100 and chance != 1:
        return ">99%"
    return f"{rounded}%"
