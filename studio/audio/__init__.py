"""Sound in and out: decoding, encoding, loudness, spectrograms, synthesis and playback."""
