"""What a writer looks up: rhymes, and words near in meaning."""
