from .app import open_window as open_window
