"""The options that `arena` and `play` share."""

from collections.abc import Sequence

from game.engine.errors import MalformedError
from game.engine.games import GAMES
from game.engine.rules import Rules


def rules_from(game: str, changes: Sequence[tuple[str, bool]]) -> Rules:
    defaults = GAMES[game]()
    options: dict[str, bool] = {}
    for name, value in changes:
        if name not in defaults.options:
            offered = f"its options are: {', '.join(defaults.options)}" if defaults.options else "it has none"
            raise MalformedError(f'{defaults.name} has no option "{name}" ({offered})')
        if options.setdefault(name, value) != value:
            raise MalformedError(f'the option "{name}" is given as both true and false')
    return GAMES[game](**options)
