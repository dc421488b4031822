"""The twists command: lists the house twists and the trophies."""

import json
from argparse import Namespace

from game.engine.reading import Json
from game.engine.twists.twist import TwistKind
from game.engine.twists.twist_list import TWISTS, ids_of
from game.resources import read_toml


def run(args: Namespace) -> int:
    by_kind = {kind: list(map(_json, ids_of(kind))) for kind in (TwistKind.HOUSE, TwistKind.TROPHY)}
    if args.json:
        print(json.dumps([twist for twists in by_kind.values() for twist in twists]))
        return 0
    report = read_toml("commands.toml")["twists_report"]
    for kind, twists in by_kind.items():
        lines = (report["line"].format_map(twist | {"games": ", ".join(twist["games"])}) for twist in twists)
        print(report[kind], *lines, "", sep="\n")
    print(read_toml("text/twists.toml")["odd_cards"])
    return 0


def _json(twist: str) -> Json:
    words = read_toml("text/twists.toml")
    kind = TWISTS[twist]
    return {
        "id": twist,
        "title": words["title"][twist],
        "text": words["text"][twist],
        "kind": kind.kind.value,
        "games": list(kind.games),
    }
