import pytest


@pytest.fixture
def duel(night):
    """A duel in which Ann casts first against Bob: `duel("spells=Decay", "item=cloak")`."""

    def start(ann="", bob="", *before):
        def mage(name, fields):
            usual = {"hp": "hp=50", "spells": "spells=Firebolt"}
            return " ".join([f"new {name}", fields, *(text for key, text in usual.items() if f"{key}=" not in fields)])

        return night("war-mages", *before, mage("Ann", ann), mage("Bob", bob), "duel Ann vs Bob @6 1")

    return start
