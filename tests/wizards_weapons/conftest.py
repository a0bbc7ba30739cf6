import pytest

SYSTEM = "wizards-weapons"
AVERAGE = "brawn=7 balance=7 brains=7 body=10 gold=30"


def person(name, fields=""):
    """A line for someone with two dice in every attribute. `force` lets a test give any levels."""
    given = {field.partition("=")[0] for field in fields.split()}
    rest = " ".join(field for field in AVERAGE.split() if field.partition("=")[0] not in given)
    return f"force new {name} {rest} {fields}"


@pytest.fixture
def play(night):
    return lambda *lines: night(SYSTEM, *lines)


@pytest.fixture
def brawl(play):
    """Brom rolls 5 dice and 4 for damage, in armour 5. Each orc rolls 3 and 2, with armour 3 and 10 Body."""
    return play(
        person("Brom", "combat=3 weapon=light sword armour=medium shield=small"),
        person("Cora", "combat=1 religion=5"),
        "add 2 medium as Orc",
    )
