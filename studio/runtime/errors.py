"""The two ways in which a job ends early on purpose."""


class Refusal(Exception):
    """Something the user can put right. The message names the cause and the remedy, in plain text."""


class Cancelled(Exception):
    """The user stopped the job, or a newer request replaced it."""
