"""The `kantu` command: argument parsing and printing, nothing else."""
