"""From a hummed or sung melody to a doinu."""
