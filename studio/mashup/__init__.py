"""One song's voice over another's band: analysis, plan, transformer and rendering."""
