"""A picture's description, for people who cannot see it."""

ALT_LENGTH = 999
LONGEST_SENTENCE = 600
UNTOLD = " More is in the picture."


def alt_text(title: str, *sentences: str) -> str:
    """Join a title and some sentences, stopping after the last whole one that Discord allows."""
    told = [" ".join(each[:LONGEST_SENTENCE].split()) for each in (title[:200], *sentences)]
    told = [f"{sentence.removesuffix('.')}." for sentence in told if sentence]
    ending = ""
    while len(" ".join(told) + ending) > ALT_LENGTH:
        told.pop()
        ending = UNTOLD
    return " ".join(told) + ending
