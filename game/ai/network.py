"""A small trained network, run in plain Python.

All the weights that leave one input are packed side by side into one long integer, so a layer costs one multiplication
for each input instead of one for each weight. Whole numbers also make it give the same answer on every machine.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from operator import mul
from pathlib import Path

HEADER = struct.Struct("<HH")  # a layer's inputs and outputs; then a row of 16-bit weights for each input, then biases
WEIGHT_UNIT = 1 << 11
_SIGNAL_UNIT = 1 << 9
_LANE_MIDDLE = 1 << 31  # each output has 32 bits, which at these units hold sums up to 2,048 either way

_PACKAGE = Path(__file__).resolve().parents[1]


def weights_file(game: str) -> Path:
    # A wheel or an executable carries the assets inside the package; a checkout keeps them beside it.
    home = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
    return home / "assets" / "weights" / f"{game}.bin"


def read_layers(data: bytes) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each layer's width and weights."""
    at = 0
    while at < len(data):
        inputs, width = HEADER.unpack_from(data, at)
        body = struct.Struct(f"<{(inputs + 1) * width}h")
        yield width, body.unpack_from(data, at + HEADER.size)
        at += HEADER.size + body.size


class _Layer:
    def __init__(self, width: int, weights: Sequence[int]) -> None:
        self._lanes = struct.Struct(f"<{width}i")
        # Flipping the top bit of each lane turns two's complement into an offset, which is safe to add up, and back.
        self._middles = int.from_bytes(struct.pack("<I", _LANE_MIDDLE) * width, "little")
        packed, size = struct.pack(f"<{len(weights)}i", *weights), self._lanes.size
        *self._rows, biases = [
            (int.from_bytes(packed[at : at + size], "little") ^ self._middles) - self._middles
            for at in range(0, len(packed), size)
        ]
        self._start = biases * _SIGNAL_UNIT + self._middles

    def apply(self, signals: Sequence[int]) -> tuple[int, ...]:
        total: int = sum(map(mul, self._rows, signals), self._start)
        return self._lanes.unpack((total ^ self._middles).to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, data: bytes) -> None:
        *self._hidden, self._last = [_Layer(width, weights) for width, weights in read_layers(data)]

    def __call__(self, features: Sequence[float]) -> list[float]:
        signals = [int(feature * _SIGNAL_UNIT) for feature in features]
        for layer in self._hidden:
            signals = [total // WEIGHT_UNIT if total > 0 else 0 for total in layer.apply(signals)]
        return [total / (WEIGHT_UNIT * _SIGNAL_UNIT) for total in self._last.apply(signals)]


@cache
def network_for(game: str) -> Network:
    return Network(weights_file(game).read_bytes())
