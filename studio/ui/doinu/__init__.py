"""The Doinu panel."""
