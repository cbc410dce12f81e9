from .training.loop import CHECKPOINT as CHECKPOINT
