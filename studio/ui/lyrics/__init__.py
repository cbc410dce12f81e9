"""The Lyrics panel."""
