"""Control characters, which neither a font, a terminal nor a stored file can take. Every filter for them is here."""

import re

# For a regular expression's character class. Half of a surrogate pair counts too, since UTF-8 cannot encode it.
CONTROL_CHARACTERS = "\0-\x1f\x7f-\x9f\ud800-\udfff"
_CONTROL = re.compile(f"[{CONTROL_CHARACTERS}]")


def one_line(text: str) -> str:
    """The text without control characters, and with each run of white space as one space."""
    return " ".join(filter(None, (_CONTROL.sub("", word) for word in text.split())))


def escaped(text: str) -> str:
    """The text with each control character written as its Python escape."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
