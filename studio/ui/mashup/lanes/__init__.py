"""The mashup's timeline: lanes of clips, and the ways of editing them."""
