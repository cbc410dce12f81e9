"""What run.py does before the app can start. Only the standard library, and only what Python 3.9 can parse."""
