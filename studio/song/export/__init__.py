"""A song as files for other programs."""
