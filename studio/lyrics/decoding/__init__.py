"""Choosing the next line: the search, and the constraints that it keeps."""
