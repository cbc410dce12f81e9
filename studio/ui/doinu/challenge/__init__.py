"""Challenge: improvising a bertso on a given tune and task."""
