"""python -m tools.voices.overhear: how many of the claims at a table are understood in the real mix."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

import numpy as np

from game import english
from game.banter.conversation import Utterance
from game.banter.lines import Occasion
from game.engine.cards import Claim
from game.ui.audio import mixer
from game.ui.audio.voices import Saying, Urgency
from tools.mix import in_real_time, recorded_table
from tools.voices.recogniser import RATE, Recogniser, has_claim, recogniser
from tools.voices.synthesiser import Samples

_TABLES = [
    ("psycho", ("ingrid", "dez", "mali", "nils")),
    ("stockholm", ("priya", "rocco", "shaz", "tod")),
    ("classic", ("mali", "nils", "priya", "rocco")),
    ("psycho", ("tod", "shaz", "dez", "ingrid")),
]
_MARGIN = 0.12  # seconds of the mix on either side


class _Overheard(NamedTuple):
    claims: list[tuple[str, Claim, Samples]]  # the voice, the claim, and its samples or None if it was not said
    remarks: Counter[str]


def _record(table: tuple[str, tuple[str, ...]], seed: int, seconds: int, speed: float) -> _Overheard:
    """Record a table at the usual volumes. A span lists the frames of the mix at which a saying was being spoken."""
    with recorded_table(*table, seed, speed) as (robot, mix):
        speech = robot.table.director.speech
        voices = robot.app.sounds.voices
        tally = Counter[str]()
        utter = speech.utter
        speak = voices.speak
        sayings: list[tuple[Saying, list[int]]] = []
        # Keyed by play, since a claim that was cut off is said again.
        claims: dict[int, tuple[str, Claim, list[int]]] = {}

        def note_the_saying(saying: Saying) -> None:
            sayings.append((saying, []))
            speak(saying)

        def note_the_words(said: Utterance) -> bool:
            heard = utter(said)
            if said.claim and said.occasion in (Occasion.CLAIM, Occasion.BLIND):
                claims[robot.board.view.pile[-1].number] = sayings[-1][0].voice, said.claim, sayings[-1][1]
            return heard

        vars(speech)["utter"] = note_the_words
        vars(voices)["speak"] = note_the_saying
        for _ in in_real_time(robot, seconds):
            for saying, span in sayings:
                if saying is voices.speaking:
                    span.append(mix.stat().st_size // 4)
        samples = np.fromfile(mix, np.int16).reshape(-1, 2).mean(axis=1) / 2**15
    tally.update("said" if span else "dropped" for saying, span in sayings if saying.urgency is Urgency.CHATTER)
    return _Overheard([(voice, claim, _cut(samples, span)) for voice, claim, span in [*claims.values()][:-1]], tally)


def _cut(samples: Samples, span: list[int]) -> Samples:
    if not span:
        return None
    margin = round(_MARGIN * mixer.RATE)
    part = samples[max(0, span[0] - margin) : span[-1] + margin]
    return (np.fft.irfft(np.fft.rfft(part), len(part) * RATE // mixer.RATE) * RATE / mixer.RATE).astype(np.float32)


def _hear(model: str, sound: Samples) -> str:
    return "" if sound is None else recogniser(model).hear([sound])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="openai/whisper-base")
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=90)
    parser.add_argument("--speed", type=float, default=1.0)
    args = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        tables = list(pool.map(partial(_record, seed=args.seed, seconds=args.seconds, speed=args.speed), _TABLES))
        claims = [each for table in tables for each in table.claims]
        tally = Counter[str]()
        Recogniser(args.model)  # converts the model once, before the workers need it
        hearings = list(pool.map(partial(_hear, args.model), [sound for *_, sound in claims]))
    for (voice, claim, sound), heard in zip(claims, hearings, strict=True):
        tally[outcome := "not said" if sound is None else "understood" if has_claim(heard, claim) else "misheard"] += 1
        if outcome != "understood":
            print(f"  {voice}: {english.spoken(claim)}, {outcome} {heard}")
    print(f"claims: {dict(tally)}, {tally['understood'] / tally.total():.1%}")
    print(f"remarks: {dict(sum((remarks for _, remarks in tables), Counter()))}")


if __name__ == "__main__":
    main()
