from .training.train_style import TrainingOptions as TrainingOptions
from .training.train_style import TrainingProgress as TrainingProgress
from .training.train_style import train_lyrics as train_lyrics
