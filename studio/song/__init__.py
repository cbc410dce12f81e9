"""Work that spans the three engines."""
