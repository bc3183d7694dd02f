"""Errors whose text is written for the person who meets them."""


class PressboxError(Exception):
    """Something failed. The message names the cause and what to do next."""


class BadInput(PressboxError):
    """What the person typed or brought cannot be used as it stands."""


class SourceError(PressboxError):
    """An outside page could not be fetched or read. The message names the page."""


class PageMissing(SourceError):
    """The site answered that the page does not exist."""
