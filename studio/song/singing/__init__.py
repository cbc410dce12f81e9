"""Setting words to a tune, and the guide voice that sings them."""
