"""The plain-Python network, and the weights that ship."""

import struct
import subprocess
import sys
from operator import mul
from random import Random

import pytest

from game.ai.feature_table import FEATURES, FINGERPRINT
from game.ai.network import HEADER, WEIGHT_UNIT, Network, read_layers, weights_file
from game.engine.games import GAMES


def plainly(data, signals):
    for number, (width, packed) in enumerate(read_layers(data)):
        weights = struct.unpack(f"<{len(packed) // 2}h", packed)
        inputs = [*(max(0, signal) if number else signal for signal in signals), 1]
        signals = [sum(map(mul, weights[output::width], inputs)) / WEIGHT_UNIT for output in range(width)]
    return signals


def test_negative_weights_and_inputs_do_not_spill_into_their_neighbours():
    weights = [WEIGHT_UNIT * weight for weight in (-3, 2, -1, 4, -15, 0, 1, -2, 0)]
    assert Network(FINGERPRINT + HEADER.pack(2, 3) + struct.pack("<9h", *weights))([2.0, -1.0]) == [-9.0, 17.0, -2.0]


@pytest.mark.parametrize("game", GAMES)
def test_packed_arithmetic_gives_what_ordinary_arithmetic_does(game):
    data = weights_file(game).read_bytes()
    rng = Random(0)
    for _ in range(3):
        features = [rng.randint(-8, 16) / 8 for _ in FEATURES]
        assert Network(data)(features) == pytest.approx(plainly(data, features), abs=0.05)


def test_importing_the_opponents_loads_no_weights_and_no_numerical_library():
    check = (
        "import sys, game.ai.roster, game.ai.network;"
        "print(game.ai.network.network_for.cache_info().misses, {'numpy', 'torch', 'tqdm'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout == "0 set()\n"
