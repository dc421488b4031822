"""Fitting text to the player: the family setting, their keys, and whether a name is "You"."""

import re

from game.engine.rules import Rules
from game.resources import read_toml
from game.storage.settings import Settings
from game.ui.keys import Command, Keymap

_RUDE_OR_CLEAN = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


def for_audience(text: str, settings: Settings) -> str:
    """Text is written [rude|clean] wherever the family setting matters."""
    return _RUDE_OR_CLEAN.sub(r"\2" if settings.family else r"\1", text)


def title(rules: Rules, settings: Settings) -> str:
    return for_audience(read_toml("games.toml")[rules.name]["title"], settings)


def shout(rules: Rules, settings: Settings) -> str:
    return for_audience(read_toml("games.toml")[rules.name]["call"], settings)


def last_call(rules: Rules, settings: Settings) -> str:
    """What a call on last cards is known as, in a game that has a name for it."""
    return for_audience(read_toml("games.toml")[rules.name].get("last_call", ""), settings)


def does(name: str, you: str, they: str) -> str:
    """A name and its verb: "You win", "Nils wins"."""
    return f"{name} {you if name == 'You' else they}"


def as_object(name: str) -> str:
    return "you" if name == "You" else name


def with_keys(text: str, rules: Rules, settings: Settings, keymap: Keymap) -> str:
    """Fill in {shout} and the keys, such as {call}."""
    keys = {command.value: keymap.label(command) for command in Command}
    return for_audience(text, settings).format(shout=shout(rules, settings), **keys)
