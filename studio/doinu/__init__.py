"""Melodies for a neurri: the GAN, its training, and MIDI."""
