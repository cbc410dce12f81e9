"""The voices that can sing: eSpeak NG, which is always there, and Piper's, which are downloads."""

from dataclasses import dataclass
from pathlib import Path

from studio.runtime import hub
from studio.runtime.i18n import translatable

ESPEAK = "espeak"
_PIPER_VOICES = "rhasspy/piper-voices"


@dataclass(frozen=True, kw_only=True)
class Voice:
    name: str
    title: str
    language: str
    middle: int  # The MIDI pitch that it sings best around.
    speaks_between: tuple[int, int]  # Hertz.
    model: str = ""  # A Piper voice's file on the hub.
    size: int = 0  # Bytes.

    @property
    def offer(self) -> hub.Offer:
        return hub.Offer(_PIPER_VOICES, self.size, "public domain", (f"{self.model}.json", self.model))

    @property
    def file(self) -> Path | None:
        """Its model, once that has been downloaded."""
        folder = hub.on_disk(_PIPER_VOICES, self.offer.files) if self.model else None
        return folder / self.model if folder else None


PIPER_VOICES = (
    Voice(
        name="john",
        title=translatable("A low voice (John)"),
        language="en",
        middle=51,
        speaks_between=(65, 260),
        model="en/en_US/john/medium/en_US-john-medium.onnx",
        size=63_500_000,
    ),
    Voice(
        name="ljspeech",
        title=translatable("A high voice (LJ Speech)"),
        language="en",
        middle=62,
        speaks_between=(120, 450),
        model="en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
        size=63_500_000,
    ),
    Voice(
        name="carlfm",
        title=translatable("A low voice (Carlfm)"),
        language="es",
        middle=51,
        speaks_between=(65, 260),
        model="es/es_ES/carlfm/x_low/es_ES-carlfm-x_low.onnx",
        size=28_100_000,
    ),
)
VOICE_NAMES = (ESPEAK, *(voice.name for voice in PIPER_VOICES))


def voices_for(language: str) -> list[Voice]:
    """eSpeak comes last."""
    title = translatable("A robotic voice (eSpeak)")
    espeak = Voice(name=ESPEAK, title=title, language=language, middle=54, speaks_between=(90, 220))
    return [*(voice for voice in PIPER_VOICES if voice.language == language), espeak]


def choose_voice(name: str, language: str) -> Voice:
    """The one of that name if it is here, or else the first that is."""
    here = [voice for voice in voices_for(language) if not voice.model or voice.file]
    return next((voice for voice in here if voice.name == name), here[0])
