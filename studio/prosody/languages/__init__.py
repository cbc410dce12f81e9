"""Each language's rules for syllables, stress and rhyme."""
