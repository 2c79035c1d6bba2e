"""The animals' faces that players wear. No two people in a room have the same one."""

from collections.abc import Sequence

from msgspec.structs import replace

from mafia.rules import require
from mafia.store.models import Member

# One for every seat. Each is an id in static/vendor/game-icons.svg.
ANIMALS = (
    *("fox", "wolf", "owl", "bear", "lynx", "raccoon", "hare", "stag", "cat", "eagle"),
    *("lion", "badger", "raven", "horse", "panda", "ram", "parrot", "hound", "octopus"),
    *("squirrel", "heron", "boar", "viper", "dolphin", "swan", "monkey", "elephant", "penguin"),
    *("toad", "bison", "hedgehog", "lizard", "turtle", "beaver", "flamingo", "bee", "panther"),
    *("crab", "hyena", "gorilla"),
)


def by_place(number: int) -> str:
    """The face of a seat, or of a place in a list, that has none of its own. The first is 1."""
    return ANIMALS[(number - 1) % len(ANIMALS)]


def hand_out(members: Sequence[Member], newcomer: Member | None = None) -> None:
    """Give a free face to each who has none, or another's. A newcomer is the one who gives way."""
    owners: dict[str, Member] = {}
    for member in sorted(members, key=lambda member: member is newcomer):
        owners.setdefault(member.profile.animal, member)
    owners.pop("", None)
    free = [animal for animal in ANIMALS if animal not in owners]
    faceless = [member for member in members if member not in owners.values()]
    for member, animal in zip(faceless, free, strict=False):  # watchers past 40 may go without
        member.profile = replace(member.profile, animal=animal)


def require_free(animal: str, others: Sequence[Member]) -> None:
    require(all(other.profile.animal != animal for other in others), "face_taken")
