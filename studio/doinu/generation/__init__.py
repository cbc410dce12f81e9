"""Sampling a tune for a neurri from the GAN."""
