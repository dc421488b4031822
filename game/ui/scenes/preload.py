"""Loads what the screens behind the menu need, so that no frame has to read or parse it."""

from importlib import import_module

from game.ai.characters import CAST
from game.ai.network import NETWORKS, network_for
from game.banter.lines import own_lines
from game.language.grammar import Language
from game.language.po_files import language_codes, read_po
from game.resources import read_toml, toml_names
from game.ui.figures.looks import likeness
from game.ui.figures.poses import pose_set


def preload_screens(language: Language) -> None:
    import_module("game.ui.scenes.routes")
    import_module("game.ui.figures.guests.guest").preload_parts()
    for name in toml_names():
        read_toml(name)
    language.load()
    for code in language_codes():
        read_po(code, "words")  # the settings list each by its own name
    for name in NETWORKS:
        network_for(name)
    for character in CAST:
        own_lines(character)
        likeness(character)
        pose_set(character)
