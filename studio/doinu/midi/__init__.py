"""A doinu to and from MIDI."""
