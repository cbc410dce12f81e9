from .markdown import markdown_songs as markdown_songs
from .midi_words import midi_songs as midi_songs
from .subtitles import subtitle_songs as subtitle_songs
from .word_documents import word_songs as word_songs
