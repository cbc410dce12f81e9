"""Practising: a round of Challenge, the answers written to it, and recordings of the singer."""
