"""Each person may choose a voice to say their claims and calls."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import get_args

from game.banter.spoken import phrases
from game.engine.cards import Claim, Rank
from game.engine.games import GAMES
from game.setup.new_game import last_table
from game.storage.settings import OwnVoice
from game.table.seats import PERSON, Seat, names_of
from game.ui.app.application import App
from game.ui.art.fonts import Font
from game.ui.art.theme import INK, MUTED
from game.ui.audio.voices import Saying
from game.ui.popups.popup import Popup
from game.ui.widgets.boxes import Column, Row
from game.ui.widgets.control import Control
from game.ui.widgets.labels import Label, Paragraph
from game.ui.widgets.paper import paper, pills

SAMPLE = phrases("{claim}", Claim(3, Rank.QUEEN))
_SILENT = "silent"
_MOST_PEOPLE = 9  # a full table of friends, and whoever plays alone


class OwnVoices(Popup):
    width = 860.0

    def __init__(self, app: App, seats: Sequence[Seat]) -> None:
        """For the people in `seats`, or with none for those of the tables that are set."""
        super().__init__(app)
        people = {seat.id: seat.name for seat in seats if seat.is_person} or _at_the_set_tables(app)
        self._people = dict(islice(people.items(), _MOST_PEOPLE))

    def heading(self) -> str:
        return self.say("settings.voices.heading")

    def body(self) -> Control:
        labels = {voice: self.say(f"settings.voices.names.{voice}") for voice in (_SILENT, *get_args(OwnVoice))}
        rows = [
            Row(
                [
                    Label(self.say.name(name), 20, INK, Font.DISPLAY, width=220),
                    Column(
                        [pills(f"voice.{index}", labels, self._voice_of(person), partial(self._give, person))], grow=1
                    ),
                ],
                is_group=True,
            )
            for index, (person, name) in enumerate(self._people.items())
        ]
        return Column(
            [Paragraph(self.say("settings.voices.about"), 18, MUTED, centred=True), paper(Column(rows, gap=6))]
        )

    def _voice_of(self, person: str) -> str:
        return self.app.settings.voices.get(person, _SILENT)

    def _give(self, person: str, chosen: str) -> None:
        self.app.settings.voices.pop(person, None)
        for voice in get_args(OwnVoice):
            if voice == chosen:
                self.app.settings.voices[person] = voice
                self.app.sounds.speak(Saying(voice, SAMPLE))
        self.app.save_settings()


def _at_the_set_tables(app: App) -> dict[str, str]:
    """Their names, by id."""
    tables = [last_table(app.settings, game).setups for game in GAMES]
    seated = [pair for setups in tables for pair in zip(names_of(setups), setups, strict=True)]
    others = {app.players.id_in(setup, name): name for name, setup in seated if setup.player == PERSON}
    return {app.players.current_id: app.players.current.name} | others
