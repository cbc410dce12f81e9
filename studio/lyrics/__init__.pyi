from .models.transformers_network import TransformersNetwork as TransformersNetwork
from .models.transformers_network import old_tokenizer as old_tokenizer
from .training.train_style import TrainingOptions as TrainingOptions
from .training.train_style import TrainingProgress as TrainingProgress
from .training.train_style import train_lyrics as train_lyrics
