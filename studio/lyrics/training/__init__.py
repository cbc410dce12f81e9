"""Training the GRU and the LSTM on songs."""
