"""Deciding what plays when, in what tempo and key."""
