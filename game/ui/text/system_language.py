"""Which language the game starts in."""

import pygame

from game.language.grammar import Language, language_named
from game.language.po_files import SOURCE, language_codes
from game.storage.settings import Settings


def chosen_language(settings: Settings) -> Language:
    """That of the settings, or else the first of the system's that the game has."""
    wanted = [settings.language, *(each["language"] for each in pygame.system.get_pref_locales())]
    return language_named(next((code for code in wanted if code in language_codes()), SOURCE))
