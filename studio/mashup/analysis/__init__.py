"""What is in a song: beats, key, parts and voice."""
