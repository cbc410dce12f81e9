from .decode import read_audio as read_audio
from .piper_speech import speak_phrase as speak_phrase
