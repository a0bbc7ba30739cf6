"""Keeping those whom the players cannot see out of what the players read."""

import re
from collections.abc import Mapping

from gm_console.core.events import Event
from gm_console.core.state import Character


class Censor:
    def __init__(self, characters: Mapping[int, Character]) -> None:
        self._unseen = {key: who.name for key, who in characters.items() if not who.seen}
        self._characters = characters

    def gives_away(self, text: str) -> bool:
        """Whether `text` names someone unseen, other than as part of a longer name that is seen."""
        suspects = [name for name in self._unseen.values() if name in text]
        for name in suspects:
            rest = text
            for who in self._characters.values():
                if who.seen and name in who.name:
                    rest = rest.replace(who.name, "")
            if re.search(rf"(?<![A-Za-z0-9]){re.escape(name)}(?![A-Za-z0-9])", rest):
                return True
        return False

    def public_text(self, event: Event) -> str:
        """What players may read of an event. Names are checked as well as ids, in case a handler forgot one."""
        if any(key in self._unseen for key in event.ids) or self.gives_away(event.public):
            return ""
        return event.public
