"""Training the GAN on tunes."""
