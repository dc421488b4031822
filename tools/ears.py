"""Plays with the narrator on and no sight of the screen: it has only keys, and what has been said."""

import re

import pygame

from game.ui.input.keymap import Command
from tools.robot import Robot

_QUESTIONS = re.compile(
    r"Your lead|The first to play leads|Your turn\..*|Call\?|or press B|Do you call|Was Tod said|Choose whose joker"
    r"|You have no cards left|pick your two \w+"
)
_NO_PASSING = re.compile("cannot be passed|Trust us")


class Ears:
    """A speech service that keeps what it is told."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.interruptions = 0
        self._taken = 0

    def speak(self, text: str, language: str) -> None:
        self.lines.append(text)

    def stop(self) -> None:
        self.interruptions += 1

    def is_speaking(self) -> bool | None:
        return None

    def close(self) -> None:
        pass

    def news(self) -> str:
        """What has been said since this was last asked."""
        news = self.lines[self._taken :]
        self._taken = len(self.lines)
        return "\n".join(news)


class EarPlayer:
    """It knows the English that the narrator speaks, and the default keys."""

    def __init__(self, robot: Robot, ears: Ears) -> None:
        self._robot = robot
        self._ears = ears

    def listen(self, seconds: float = 0.5) -> str:
        """Wait that long, and then until the narrator is silent."""
        self._robot.wait(seconds)
        self._robot.until(lambda: not self._robot.app.sounds.narrator.busy, within=600)
        return self._ears.news()

    def press(self, command: Command) -> str:
        self._robot.press(command)
        return self._ears.news()

    def ask(self, scancode: int) -> str:
        """Press a key with Ctrl."""
        self._robot.post(pygame.KEYDOWN, scancode=scancode, key=0, mod=pygame.KMOD_LCTRL)
        self._robot.post(pygame.KEYUP, scancode=scancode)
        return self._ears.news()

    def tab_to(self, words: str) -> None:
        for _ in range(60):
            if words in self.press(Command.NEXT):
                return
        raise LookupError(f"nothing here says {words!r}")

    def choose(self, words: str) -> str:
        self.tab_to(words)
        return self.press(Command.PLAY)

    def play_until(self, ending: str, heard: str = "") -> str:
        """Answer each question of a game, until something that matches `ending` is said."""
        for _ in range(5000):
            if re.search(ending, heard):
                return heard
            heard = self._answer(heard) or self.listen()
        raise TimeoutError(f"nothing like {ending!r} was said")

    def _answer(self, heard: str) -> str:
        """Only the last question stands."""
        questions = _QUESTIONS.findall(heard)
        match questions[-1] if questions else "":
            case "":
                return ""
            case "Your lead" | "The first to play leads":
                return self.press(Command.PICK_RANK) + self.press(Command.PLAY)
            case "Call?" | "Was Tod said":
                return self.press(Command.PASS)
            case "Do you call" | "or press B":
                return self.press(Command.CALL)
            case "Choose whose joker":
                return self.press(Command.PLAY)
            case "You have no cards left":
                return self.press(Command.TOD)
            case tip if tip.startswith("pick your"):
                return self._play_the_rank(tip.split()[-1].removesuffix("s").removesuffix("e"))
            case turn if "You hold no" not in turn:
                return self.press(Command.PICK_DUE) + self.press(Command.PLAY)
        if self._claim_is_impossible():
            return self.press(Command.CALL)
        passed = self.press(Command.PASS)
        return self.press(Command.PICK) + self.press(Command.PLAY) if _NO_PASSING.search(passed) else passed

    def _play_the_rank(self, rank: str) -> str:
        while not self.press(Command.RIGHT).startswith(rank):
            pass
        return self.press(Command.PICK_RANK) + self.press(Command.PLAY)

    def _claim_is_impossible(self) -> bool:
        """Whether the top claim and the hand together have more than four of its rank."""
        claim = re.search(r": (\w+) (\w+?)(?:e?s)?\.", self.ask(pygame.KSCAN_C))
        held = claim and re.search(rf"(\w+) {claim[2]}", self.ask(pygame.KSCAN_H).partition(": ")[2])
        return claim is not None and _count(claim[1]) + (_count(held[1]) if held else 0) > 4


def _count(word: str) -> int:
    return {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}.get(word, 5)
