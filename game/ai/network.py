"""A small trained network, run in plain Python.

All the weights that leave one input are packed side by side into one long integer, so a layer costs one multiplication
for each input instead of one for each weight. Whole numbers also make it give the same answer on every machine.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress
from operator import mul
from pathlib import Path

from game.ai.feature_table import FINGERPRINT
from game.resources import ASSETS

HEADER = struct.Struct("<HH")  # a layer's inputs and outputs; then a row of 16-bit weights for each input, then biases
WEIGHT_UNIT = 1 << 11
_SIGNAL_UNIT = 1 << 9
_WEIGHT_MIDDLE = 1 << 15  # a weight has 16 bits and an output 32, which at these units hold sums up to 2,048 either way

NETWORKS = ("psycho", "psycho-2", "psycho-3", "stockholm", "stockholm-3", "classic")


def network_name(game: str, seats: int) -> str:
    """A size of table that plays very differently has a network of its own."""
    own = f"{game}-{seats}"
    return own if own in NETWORKS else game


def weights_file(name: str) -> Path:
    return ASSETS / "weights" / f"{name}.bin"


def read_layers(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield each layer's width and packed weights."""
    if not data.startswith(FINGERPRINT):
        raise ValueError("These weights were trained on another table of features.")
    at = len(FINGERPRINT)
    while at < len(data):
        inputs, width = HEADER.unpack_from(data, at)
        first = at + HEADER.size
        at = at + HEADER.size + 2 * (inputs + 1) * width
        yield width, data[first:at]


class _Layer:
    def __init__(self, width: int, weights: bytes) -> None:
        self._lanes = struct.Struct(f"<{width}i")
        # Flipping the top bit converts between two's complement and an offset form, which can be summed safely.
        signs = int.from_bytes(struct.pack("<I", _WEIGHT_MIDDLE) * width, "little")
        self._middles = signs << 16
        widened = bytearray(2 * len(weights))
        size = self._lanes.size
        widened[0::4] = weights[0::2]
        widened[1::4] = weights[1::2]
        *self._rows, biases = [
            (int.from_bytes(widened[at : at + size], "little") ^ signs) - signs for at in range(0, len(widened), size)
        ]
        self._start = biases * _SIGNAL_UNIT + self._middles

    def apply(self, signals: Sequence[int]) -> tuple[int, ...]:
        total: int = sum(map(mul, compress(self._rows, signals), filter(None, signals)), self._start)
        return self._lanes.unpack((total ^ self._middles).to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        *self._hidden, self._last = [_Layer(width, weights) for width, weights in read_layers(data)]

    def __call__(self, features: Sequence[float]) -> list[float]:
        signals = [int(feature * _SIGNAL_UNIT) for feature in features]
        for layer in self._hidden:
            signals = [round(total / WEIGHT_UNIT) if total > 0 else 0 for total in layer.apply(signals)]
        return [total / (WEIGHT_UNIT * _SIGNAL_UNIT) for total in self._last.apply(signals)]


@cache
def network_for(name: str) -> Network:
    return Network(weights_file(name).read_bytes())
