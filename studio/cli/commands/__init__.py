"""One module for each command, with its `add_options` and its `run`. Only the one that is asked for is imported."""
