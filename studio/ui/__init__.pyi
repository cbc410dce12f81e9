from .app import run_app as run_app
from .launch import open_window as open_window
