"""The Mashup panel."""
