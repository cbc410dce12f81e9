from .generation.composer import Composer as Composer
from .humming.transcribe import Transcription as Transcription
from .humming.transcribe import transcribe as transcribe
from .training.train_gan import train_doinu as train_doinu
