"""Every twist by its id, and reading those that a record or a command names."""

import re
from collections.abc import Iterable

from game.engine.errors import Malformed, MalformedError
from game.engine.twists import calling_trophies, cheats, house_twists, lying_trophies, reading_trophies
from game.engine.twists.twist import Twist, TwistKind

TWISTS: dict[str, type[Twist]] = {
    each.id: each
    for module in (house_twists, lying_trophies, calling_trophies, reading_trophies, cheats)
    for each in vars(module).values()
    if isinstance(each, type) and issubclass(each, Twist) and hasattr(each, "id")
}
_NAME = re.compile(r"(\w+)(?:\s*@\s*([0-9]{1,9}))?")


def ids_of(kind: TwistKind, game: str | None = None) -> list[str]:
    return [each.id for each in TWISTS.values() if each.kind is kind and (game is None or game in each.games)]


def read_twists(names: Iterable[object], game: str) -> tuple[Twist, ...]:
    """Each name is "id" or "id@seat". They are returned in the order in which they act, whatever order was given."""
    twists = [_read_twist(name, game) for name in names]
    if twice := next((twist for index, twist in enumerate(twists) if twist in twists[:index]), None):
        raise MalformedError(Malformed.TWIST_TWICE(twist=str(twice)))
    return in_acting_order(twists)


def in_acting_order(twists: Iterable[Twist]) -> tuple[Twist, ...]:
    """House twists, then cheats, then trophies, so that a trophy can override the others."""
    kinds = (TwistKind.HOUSE, TwistKind.CHEAT, TwistKind.TROPHY)
    ids = list(TWISTS)
    return tuple(sorted(twists, key=lambda twist: (kinds.index(twist.kind), ids.index(twist.id), twist.holder or 0)))


def _read_twist(name: object, game: str) -> Twist:
    match = _NAME.fullmatch(name.strip().lower().replace("-", "_")) if isinstance(name, str) else None
    if not match or match[1] not in TWISTS:
        raise MalformedError(Malformed.NO_SUCH_TWIST(found=str(name)[:40]))
    kind = TWISTS[match[1]]
    if game not in kind.games:
        raise MalformedError(Malformed.TWIST_NOT_IN_GAME(twist=kind.id, game=game, games=list(kind.games)))
    if (match[2] is None) != (kind.kind is TwistKind.HOUSE):
        raise MalformedError((Malformed.HOUSE_TWIST_HELD if match[2] else Malformed.TROPHY_UNHELD)(twist=kind.id))
    return kind(None if match[2] is None else int(match[2]))
