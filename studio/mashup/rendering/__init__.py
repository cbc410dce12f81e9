"""Turning a plan into sound: stretching, levels and mixing."""
