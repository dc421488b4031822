"""Turns Ogg files into sounds. A file that is missing, cut off or damaged gives None."""

import ctypes
import struct
import wave
import zlib
from io import BytesIO
from pathlib import Path

import pygame

from game.ui.window.native import opusfile

_PAGE_HEADER = struct.Struct("<4sxB12xIIB")  # signature, flags, page number, checksum, number of segments
_CHECKSUM = slice(22, 26)
_LAST_PAGE = 4  # a flag
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_OPUS_RATE = 48000
_LARGEST_OPUS_PACKET = 2 * 5760  # samples


def read_ogg(path: Path) -> bytes | None:
    try:
        data = path.read_bytes()
    except OSError:
        return None
    return data if is_intact(data) else None


def is_intact(ogg: bytes) -> bool:
    """Whether every page is present with the right checksum. SDL_mixer accepts a cut-off file, and can then crash."""
    start = 0
    expected_number = 0
    while start + _PAGE_HEADER.size <= len(ogg):
        signature, flags, number, checksum, segments = _PAGE_HEADER.unpack_from(ogg, start)
        table = start + _PAGE_HEADER.size
        end = table + segments + sum(ogg[table : table + segments])
        if (signature, number, checksum) != (b"OggS", expected_number, _checksum_of(ogg[start:end])):
            return False
        if flags & _LAST_PAGE:
            return True
        start = end
        expected_number += 1
    return False


def load_sound(path: Path) -> pygame.Sound | None:
    """Decode a short file. The mixer is locked meanwhile, for about 1 ms for each second of sound."""
    data = read_ogg(path)
    return _sound_of(data) if data else None


def decode_opus(ogg: bytes) -> pygame.Sound | None:
    """Decode a speech clip, without SDL_mixer where possible, because that locks the mixer for up to 25 ms."""
    if not is_intact(ogg):
        return None
    library = opusfile()
    return _sound_of(_opus_to_wav(library, ogg) if library else ogg)


def _sound_of(file: bytes) -> pygame.Sound | None:
    try:
        sound = pygame.Sound(BytesIO(file))
    except pygame.error:
        return None
    return sound if sound.get_length() else None  # playing an empty sound is a segmentation fault


def _opus_to_wav(library: ctypes.CDLL, ogg: bytes) -> bytes:
    library.op_open_memory.restype = ctypes.c_void_p
    stream = ctypes.c_void_p(library.op_open_memory(ogg, ctypes.c_size_t(len(ogg)), None))
    if not stream:
        return b""
    channels = library.op_channel_count(stream, -1)
    packet = (ctypes.c_int16 * _LARGEST_OPUS_PACKET)()
    file = BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((channels, 2, _OPUS_RATE, 0, "NONE", ""))
        while (frames := library.op_read(stream, packet, len(packet), None)) > 0:
            wav.writeframesraw(ctypes.string_at(packet, 2 * channels * frames))
    library.op_free(stream)
    return file.getvalue()


def _checksum_of(page: bytes) -> int:
    """Ogg's CRC-32 is zlib's, with the bits of each byte reversed and no inversion at the start or end."""
    blanked = bytearray(page)
    blanked[_CHECKSUM] = bytes(4)
    reflected = zlib.crc32(blanked.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(reflected.to_bytes(4, "little").translate(_REVERSED_BITS), "big")
