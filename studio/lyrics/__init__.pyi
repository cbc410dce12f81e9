from .models.gru import load_gru as load_gru
from .models.huggingface import load_hub_model as load_hub_model
from .models.lstm import load_lstm as load_lstm
from .models.transformers_network import TransformersNetwork as TransformersNetwork
from .models.transformers_network import old_tokenizer as old_tokenizer
from .training.train_style import TrainingOptions as TrainingOptions
from .training.train_style import TrainingProgress as TrainingProgress
from .training.train_style import train_lyrics as train_lyrics
