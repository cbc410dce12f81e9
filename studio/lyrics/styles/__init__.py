"""Styles: the songs that they come from, what they hold, and the user's library of them."""
