"""Training the beat tracker and the separator."""
