"""A token bucket."""

import time


class RateLimit:
    def __init__(self, burst: float, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._left = burst
        self._counted = time.monotonic()

    @property
    def is_spent(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        return self._left < 1

    def take(self) -> bool:
        """Use up one try, if there is one."""
        if self.is_spent:
            return False
        self._left -= 1
        return True
