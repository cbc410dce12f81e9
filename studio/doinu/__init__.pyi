from .generation.composer import Composer as Composer
from .training.train_gan import train_doinu as train_doinu
