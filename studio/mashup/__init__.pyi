from .analysis.analyser import Analyser as Analyser
from .rendering.pieces import Piece as Piece
from .rendering.render import Renderer as Renderer
from .rendering.render import renderer_for as renderer_for
from .training.train_beats import train_beats as train_beats
from .training.train_stems import train_stems as train_stems
from .training.train_transformer import train_transformer as train_transformer
