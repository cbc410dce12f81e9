"""The Doinu panel's view of the whole song."""
