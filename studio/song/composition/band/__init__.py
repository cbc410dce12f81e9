"""The band: patterns from a style, played on the chords of a song."""
