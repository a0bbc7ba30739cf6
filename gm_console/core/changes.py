"""What an action changed, field by field, and taking it back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import UNSET, Struct

from gm_console.core.errors import Refusal
from gm_console.core.state import AnyCampaign, Character, Record

C = TypeVar("C", bound=AnyCampaign)
Document = dict[str, Any]


class Change(Record):
    """One value, before and after. Where either is unset, the value was absent or at its default."""

    path: list[str]
    before: Any = UNSET
    after: Any = UNSET

    def inverse(self) -> "Change":
        return Change(self.path, self.after, self.before)


class Delta(Struct):
    """What must be written for the saved state to match the live one."""

    changes: list[Change]
    campaign: Document  # everything but the characters
    characters: dict[int, Document | None]  # those that changed; None if removed


def document(record: Struct | None) -> Any:
    return msgspec.json.decode(msgspec.json.encode(record))


def _differences(path: list[str], before: Any, after: Any) -> Iterator[Change]:
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from _differences([*path, key], before.get(key, UNSET), after.get(key, UNSET))
    elif before != after:
        yield Change(path, before, after)


class Ledger(Generic[C]):
    """The live state, which handlers change in place, beside a copy of it as last saved."""

    def __init__(
        self, kind: type[C], sheet: type[Character], campaign: Document, characters: Mapping[str, Document]
    ) -> None:
        self._kind, self._sheet = kind, sheet
        whole = {**campaign, "characters": characters}
        self.state = msgspec.convert(whole, kind, str_keys=True)
        self._saved = msgspec.convert(whole, kind, str_keys=True)
        self._fields = [name for name in kind.__struct_fields__ if name != "characters"]
        self._keep_in_order(self.state)

    def _changed_ids(self) -> list[int]:
        live, saved = self.state.characters, self._saved.characters
        if live == saved:
            return []
        return [key for key, who in live.items() if who != saved.get(key)] + sorted(saved.keys() - live.keys())

    def _campaign(self, state: C) -> Document:
        campaign: Document = document(msgspec.structs.replace(state, characters={}))
        return campaign

    def pending(self) -> Delta:
        """The unsaved changes. Refuses a state that could not be read back."""
        delta = Delta([], self._campaign(self.state), {})
        if any(getattr(self.state, name) != getattr(self._saved, name) for name in self._fields):
            delta.changes += _differences([], self._campaign(self._saved), delta.campaign)
            _readable(delta.campaign, self._kind, "the campaign")
        for key in self._changed_ids():
            before, after = document(self._saved.characters.get(key)), document(self.state.characters.get(key))
            delta.characters[key] = after
            delta.changes += _differences(["characters", str(key)], before or UNSET, after or UNSET)
            if after:
                _readable(after, self._sheet, after["name"])
        return delta

    def accept(self) -> None:
        self._copy(self.state, self._saved)

    def revert(self) -> None:
        self._copy(self._saved, self.state)

    def _copy(self, source: C, target: C) -> None:
        if any(getattr(source, name) != getattr(target, name) for name in self._fields):
            self._load(target, self._campaign(source), {})
        self._load(target, None, {key: document(source.characters.get(key)) for key in self._changed_ids()})

    def _load(self, target: C, campaign: Document | None, characters: Mapping[int, Document | None]) -> None:
        if campaign is not None:
            fresh = msgspec.convert(campaign, self._kind, str_keys=True)
            for name in self._fields:
                setattr(target, name, getattr(fresh, name))
        returning = any(key not in target.characters for key in characters)
        for key, sheet in characters.items():
            if sheet is None:
                target.characters.pop(key, None)
            else:
                target.characters[key] = msgspec.convert(sheet, self._sheet, str_keys=True)
        if returning:
            self._keep_in_order(target)

    @staticmethod
    def _keep_in_order(state: C) -> None:
        state.characters = {key: state.characters[key] for key in sorted(state.characters)}

    def apply(self, changes: Sequence[Change]) -> None:
        """Make recorded changes to the live state."""
        keys = {int(change.path[1]) for change in changes if change.path[0] == "characters"}
        whole = self._campaign(self.state)
        whole["characters"] = {str(key): document(self.state.characters.get(key)) for key in keys}
        for change in changes:
            holder = whole
            for step in change.path[:-1]:
                holder = holder.setdefault(step, {})
            if change.after is UNSET:
                holder.pop(change.path[-1], None)
            else:
                holder[change.path[-1]] = change.after
        characters = whole.pop("characters")
        self._load(self.state, whole, {key: characters.get(str(key)) for key in keys})


def _readable(saved: Document, kind: type[Struct], name: str) -> None:
    try:
        msgspec.convert(saved, kind, str_keys=True)
    except msgspec.ValidationError as problem:
        raise Refusal(f"That would take {name} out of range ({problem}); try a smaller number.") from None
