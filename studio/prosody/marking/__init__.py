"""Marking a stanza against its form, as a teacher would: what is right and wrong, in words."""

from studio.prosody.marking.marks import Fault, MarkedLine, MarkedStanza, Remark
from studio.prosody.marking.stanza import mark, mark_lines

__all__ = ["Fault", "MarkedLine", "MarkedStanza", "Remark", "mark", "mark_lines"]
