"""Messages that lie over whatever scene is up, one at a time."""

from collections import deque

import pygame

from game.engine.reasons import Reason
from game.storage import background
from game.storage.file_errors import FileNotice
from game.ui.art.canvas import Canvas, box
from game.ui.art.theme import GOLD, INK
from game.ui.art.tween import Countdown
from game.ui.text.catalogue import TextCatalogue


class Notices:
    def __init__(self, say: TextCatalogue) -> None:
        self._say = say
        self.waiting: deque[str] = deque()
        self._showing = Countdown()
        self._warned_of_saving = False
        self._subtitle = ""
        self._plate = pygame.FRect()  # where the notice was last drawn

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)

    def interrupt(self, text: str) -> None:
        """Show this at once. Whatever was up comes back afterwards."""
        self.waiting.appendleft(text)
        self._showing.start(0)

    def subtitle(self, text: str) -> None:
        """Show what is being said, in place of what was said before."""
        self.end_the_subtitle()
        self._subtitle = text
        self.interrupt(text)

    def end_the_subtitle(self) -> None:
        self.withdraw(self._subtitle)

    def withdraw(self, *texts: str) -> None:
        if self.waiting and self.waiting[0] in texts:
            self._showing.start(0)
        self.waiting = deque(text for text in self.waiting if text not in texts)

    def update(self, seconds: float) -> bool:
        while background.notices:
            self._add_file_notice(background.notices.popleft())
        if changed := self._showing.update(seconds):
            self.waiting.popleft()
        if self.waiting and not self._showing:
            self._plate = pygame.FRect()
            self._showing.start(1 + len(self.waiting[0]) / 16)
            changed = True
        return changed

    def draw(self, canvas: Canvas) -> None:
        if self.waiting:
            words = canvas.paragraph(self.waiting[0], 19, INK, min(640, canvas.area.w - 64), centred=True)
            plate = box((canvas.area.centerx, 0), canvas.measure(words) + pygame.Vector2(44, 20))
            plate.bottom = canvas.area.h - 70
            if self._plate.size == plate.size:  # it stays where it is for as long as that place is free
                plate = self._plate
            plate = canvas.free_place(plate)
            if canvas.is_compact and not canvas.is_free(plate):  # at the foot it would hide the buttons
                plate.top = 4
                plate = canvas.place_to_cover(plate) or plate
            self._plate = plate
            canvas.cover(plate)
            with canvas.region(plate, self.waiting[0]):
                canvas.panel(plate, GOLD, shadow=True)
                canvas.put(words, plate.center)

    def _add_file_notice(self, reason: Reason) -> None:
        if reason.cause is FileNotice.NOT_SAVING:  # once is enough: a disk that is full will be full at the next move
            if self._warned_of_saving:
                return
            self._warned_of_saving = True
        self.add(self._say.reason(reason))
