"""A record as it is written: one key to a line and one action to a line, for people who read and edit them."""

from msgspec.json import encode

from game.engine.reading import MOST_ACTIONS, Json
from game.storage.json_files import LARGEST_FILE

_END = b"\n ]\n}\n"


class RecordText:
    """The text is added to as the game goes on, so that each action is encoded only once."""

    def __init__(self, record: Json) -> None:
        lines = [b" %b: %b" % (encode(key), encode(value)) for key, value in record.items() if key != "actions"]
        self._text = bytearray(b'{\n%b,\n "actions": [' % b",\n".join(lines))
        self.actions = 0
        for action in record.get("actions", ()):
            self.add(action)

    def add(self, action: Json) -> None:
        self._text += (b",\n  " if self.actions else b"\n  ") + encode(action)
        self.actions += 1

    @property
    def could_be_opened(self) -> bool:
        return self.actions <= MOST_ACTIONS and len(self._text) + len(_END) <= LARGEST_FILE

    def __bytes__(self) -> bytes:
        return b"".join((self._text, _END))
