"""Training the melody and chord networks on lead sheets."""
