"""Syllables, stress, rhyme and metres."""
