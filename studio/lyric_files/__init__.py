"""The kinds of file that lyrics come in, each turned into plain text for `prosody.reader`."""

import lazy_loader

# The names in __init__.pyi are slow to import, so each is imported when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
