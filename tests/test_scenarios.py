"""Plays `scenarios/`: a line is a command, `!` a refusal, `?` a value of `show --json`, `~` words in the output."""

import json
import re
from pathlib import Path

import pytest

ABSENT = object()


def parts():
    for path in sorted((Path(__file__).parent / "scenarios").glob("*.txt")):
        for number, part in enumerate(re.split(r"^system ", path.read_text(encoding="utf-8"), flags=re.M)[1:], 1):
            lines = [line.strip() for line in part.splitlines() if line.strip() and not line.startswith("#")]
            yield pytest.param(lines[0], lines[1:], id=f"{path.stem}-{number}")


def look_up(state, path):
    keys = path.split("/")
    value = state if keys[0] in state else state["characters"]
    for key in keys:
        value = value[int(key)] if isinstance(value, list) else value.get(key, ABSENT)
    return value


def unordered(value):
    return sorted(value, key=json.dumps) if isinstance(value, list) else value


@pytest.mark.parametrize(("system", "lines"), list(parts()))
def test_scenario(night, system, lines):
    play, output = night(system), ""
    for line in lines:
        mark, rest = line[0], line[1:].strip()
        if mark == "?":
            play.reopen()
            path, expected = rest.split(" = ", 1)
            assert unordered(look_up(play.shown, path)) == unordered(
                ABSENT if expected == "absent" else json.loads(expected)
            ), line
        elif mark == "~":
            assert re.search(rf"(?<!\w){re.escape(rest)}(?!\w)", output, re.IGNORECASE), line
        else:
            output = play.refused(rest) if mark == "!" else play(line)
