"""Random draws. Each depends only on the seed, its purpose and the move, so resuming a game redraws nothing."""

from hashlib import blake2b
from random import Random, SystemRandom


def new_seed() -> int:
    return SystemRandom().getrandbits(48)


def derive(seed: int, *address: str | int) -> int:
    # 48 bits, so that any JSON reader keeps a seed exact.
    return int.from_bytes(blake2b(repr((seed, *address)).encode(), digest_size=6).digest())


def rng(seed: int, *address: str | int) -> Random:
    return Random(derive(seed, *address))
