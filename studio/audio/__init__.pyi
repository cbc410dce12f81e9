from .decode import read_audio as read_audio
from .encode import write_audio as write_audio
from .encode import write_stem as write_stem
from .piper_speech import speak_phrase as speak_phrase
from .tags import Tags as Tags
from .tags import read_tags as read_tags
