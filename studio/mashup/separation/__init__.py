"""Parting a voice from its band."""
