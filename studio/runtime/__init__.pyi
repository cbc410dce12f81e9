from .device import available_devices as available_devices
from .device import pick_device as pick_device
from .training.loop import seed_training as seed_training
