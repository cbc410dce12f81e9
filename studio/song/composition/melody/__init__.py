"""Writing a tune for a line of words: its rhythm first, then its pitches."""
