from .decode import read_audio as read_audio
