"""Easing functions and a countdown timer."""


def clamp(value: float, least: float = 0.0, most: float = 1.0) -> float:
    return max(least, min(most, value))


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def overshoot(t: float) -> float:
    """An easing that goes a little past 1 and comes back."""
    t = clamp(t) - 1
    return 1 + 2.4 * t**3 + 1.4 * t**2


def approach(value: float, target: float, step: float) -> float:
    return value + clamp(target - value, -step, step)


class Countdown:
    def __init__(self) -> None:
        self.left = 0.0

    def start(self, seconds: float) -> None:
        self.left = seconds

    def update(self, seconds: float) -> bool:
        """Count down, and return whether the time has just run out."""
        running = self.left > 0
        self.left = max(0.0, self.left - seconds)
        return running and not self.left

    def __bool__(self) -> bool:
        return self.left > 0
