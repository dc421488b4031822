"""Runs the speech model in three stages, so that a line's timing and pitch can be changed before it is synthesised."""

import re
import tarfile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download

from tools.voices.phonemes import PUNCTUATION, VOICELESS, Pronounced, pronounce, tokenizer
from tools.voices.readings import Reading, Voice

RATE = 24000
Samples = Any

_MODEL = ("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx")
_DURATIONS = "/encoder/Gather_output_0"  # in frames, of a leading silence and then of each letter
_PLAN = ["/encoder/MatMul_1_output_0", "/encoder/F0_proj/Conv_output_0", "/encoder/N_proj/Conv_output_0"]
_FRAMES_A_SECOND = 40  # a plan has one sound for each frame, and two values of pitch and energy
_EARLY = 2  # frames by which the sound runs ahead of its letters
_LAST_SOUND = 5  # frames
_PAUSE = 9  # frames
_LEAD_IN = 7  # frames
_SILENT = -9  # energy
_VOICED = 55  # Hz
_SHOUT = 3.0  # semitones
_STRESS = 2.5  # semitones
_EXCLAMATION = 1.0  # semitones
_FADING_PLURAL = r"(?:(?<=[ɪᵻu])|(?<=uː))z\.$"  # of aces, sixes and twos. An s is clearer  # noqa: RUF001
_FADING_END = r"(n|(?<=n)z|(?<=t)s)\.$"
_CAREFUL_PACE = 0.87
_QUAVERS = 6.0  # cycles a second


class Synthesiser:
    def __init__(self, stock_voices: Path) -> None:
        with tarfile.open(stock_voices) as package:
            files = {Path(each.name).stem: package.extractfile(each) for each in package if each.name.endswith(".bin")}
            self._styles = {name: np.frombuffer(file.read(), np.float32) for name, file in files.items() if file}
        model = onnx.utils.Extractor(onnx.load(hf_hub_download(*_MODEL)))
        self._timer = _session(model.extract_model(["input_ids", "style", "speed"], [_DURATIONS]))
        self._planner = _session(model.extract_model(["input_ids", "style", _DURATIONS], _PLAN))
        self._vocoder = _session(model.extract_model([*_PLAN, "style"], ["waveform"]))

    def synthesise(self, reading: Reading) -> Samples:
        voice = reading.voice
        said = pronounce(reading.text, reading.voice.accent)
        letters = _double_last_sound(said.letters) if reading.careful else said.letters
        tokens = tokenizer.tokenize(letters)
        is_plural = letters.endswith(("ss.", "zz."))
        style = sum(share * self._styles[name].reshape(-1, 1, 256)[len(tokens)] for name, share in voice.blend.items())
        words = {"input_ids": [[0, *tokens, 0]], "style": style}
        pace = np.array([voice.pace * (_CAREFUL_PACE if reading.careful else 1)], np.float32)
        (durations,) = self._timer.run(None, words | {"speed": pace})
        pauses = _pauses(said)
        # Left alone, the model runs sentences together, and draws out the last sound into a stray hiss or vowel.
        for pause in pauses:
            durations[pause : pause + 2] = _LAST_SOUND + reading.shouted + 2 * is_plural, _PAUSE
        sounds, pitch, energy = self._planner.run(None, words | {_DURATIONS: durations})
        starts = np.cumsum(durations)  # of each letter
        for pause in pauses:
            _silence(pitch, energy, starts[pause], starts[pause + 1] - _EARLY)
        first = max(0, starts[said.start] - _LEAD_IN)
        last = starts[pauses[-1]] + 3
        if said.letters[said.start] in VOICELESS:  # otherwise "six" begins with a hum
            pitch[..., : 2 * (starts[said.start + 1] - _EARLY - 1)] = 0
        pitch = _shape_pitch(pitch, voice, _lifts(said, starts - _EARLY, pitch.size) + _SHOUT * reading.shouted)
        plan = sounds[..., first:last], pitch[..., 2 * first : 2 * last], energy[..., 2 * first : 2 * last]
        return self._vocoder.run(None, dict(zip(_PLAN, plan, strict=True)) | {"style": style})[0].ravel()


def _session(model: Any) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # one process for each core is quicker than threads
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


def _double_last_sound(letters: str) -> str:
    """Double the last sound, which otherwise fades so that "nine" is heard as "night". The copy falls in the pause."""
    return re.sub(_FADING_END, r"\1\1.", re.sub(_FADING_PLURAL, "ss.", letters))


def _pauses(said: Pronounced) -> list[int]:
    """The indexes of the punctuation that ends a sentence or is next to a gap."""
    marks = re.finditer(f"[{PUNCTUATION}]+", said.letters[: said.end])
    return [mark.start() for mark in marks if mark[0] != "," or not said.start < mark.end() < said.end]


def _silence(pitch: Samples, energy: Samples, start: int, end: int) -> None:
    energy[..., 2 * start - 4 : 2 * start] = np.linspace(energy[0, 0, 2 * start - 4], _SILENT + 3, 4)
    pitch[..., 2 * start : 2 * end] = 0
    energy[..., 2 * start : 2 * end] = _SILENT


def _lifts(said: Pronounced, frames: Samples, length: int) -> Samples:
    """The semitones to add at each step of the pitch, for words in capitals and for exclamations."""
    lifts = np.zeros(length)
    exclaimed = [each.span() for each in re.finditer("[^.!?]*!", said.letters)]
    for spans, lift in ((said.stressed, _STRESS), (exclaimed, _EXCLAMATION)):
        for start, end in spans:
            lifts[2 * frames[start] : 2 * frames[end]] += lift
    return np.convolve(lifts, np.hanning(9) / np.hanning(9).sum(), "same")


def _shape_pitch(pitch: Samples, voice: Voice, lifts: Samples) -> Samples:
    voiced = pitch > _VOICED
    if not voiced.any():
        return pitch
    tune = 12 * np.log2(np.maximum(pitch, _VOICED) / np.median(pitch[voiced]))
    quaver = voice.quaver * np.sin(np.pi * _QUAVERS * np.arange(pitch.size) / _FRAMES_A_SECOND)
    semitones = voice.pitch + lifts + quaver + np.clip(tune, -4, 6) * (voice.lilt - 1)
    return np.where(voiced, pitch * 2 ** (semitones / 12), pitch).astype(np.float32)
