"""Language models, the decoder that steers them, and their training."""
