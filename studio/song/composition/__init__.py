"""A whole song: its sections, melodies, chords and band."""
