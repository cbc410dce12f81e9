"""Parsing a MIDI file, forgiving what real ones get wrong."""

import io
import struct
from contextlib import suppress
from typing import Any

import mido
from mido.midifiles import meta

from studio.runtime.errors import Refusal
from studio.runtime.files import decode_text
from studio.runtime.i18n import tr

LARGEST_MIDI = 1_000_000  # Bytes.
_CHUNK_HEADER = struct.Struct(">4sL")


def _forgive_meta_events() -> None:
    """mido refuses a file for one impossible event, and drops an unknown one's delta time. Neither need matter."""

    def forgiving(spec: Any) -> type:
        def decode(self: object, message: mido.MetaMessage, data: bytes) -> None:
            with suppress(meta.KeySignatureError, ValueError, LookupError, TypeError):
                spec.decode(self, message, data)

        return type(spec.__name__, (spec,), {"decode": decode})

    known = {spec.type_byte: spec for name, spec in vars(meta).items() if name.startswith("MetaSpec_")}
    for type_byte in range(256):
        if type_byte in known:
            meta.add_meta_spec(forgiving(known[type_byte]))
        else:
            fields = {"type_byte": type_byte, "attributes": [], "defaults": [], "decode": lambda *_: None}
            meta.add_meta_spec(type(f"MetaSpec_unknown_{type_byte}", (meta.MetaSpec,), fields))


_forgive_meta_events()


def parse_midi(data: bytes, name: str) -> mido.MidiFile:
    if len(data) > LARGEST_MIDI:
        raise Refusal(tr("{0} is over the limit of {1:g} MB. Export the melody alone.", name, LARGEST_MIDI / 1e6))
    try:
        midi = mido.MidiFile(file=io.BytesIO(_known_chunks(data)), clip=True)
    except (OSError, EOFError, ValueError, LookupError) as error:
        raise Refusal(tr("{0} is not a MIDI file, or it is cut short.", name)) from error
    if midi.ticks_per_beat <= 0:
        raise Refusal(tr("{0} is timed in film frames. Export it with bars and beats.", name))
    return midi


def _known_chunks(data: bytes) -> bytes:
    """The standard tells readers to skip any other, such as Yamaha's `XFIH`. A wrapper before the header goes too."""
    chunks, position = [], max(0, data.find(b"MThd"))
    while position + _CHUNK_HEADER.size <= len(data):
        kind, length = _CHUNK_HEADER.unpack_from(data, position)
        end = position + _CHUNK_HEADER.size + length
        if kind in (b"MThd", b"MTrk"):
            chunks.append(data[position:end])
        position = end
    return b"".join(chunks)


def real_text(text: str) -> str:
    """mido hands over bytes as Latin-1, whatever they are. Empty for bytes that are no text."""
    with suppress(Refusal):
        return decode_text(text.encode("latin-1").replace(b"\0", b""), "MIDI")
    return ""
