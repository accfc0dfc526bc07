"""Text that a terminal, a comment or a calendar takes as text, whatever a document put in it."""


def plain(text: object) -> str:
    """With a space for each line end, escape code or other character that doesn't print."""
    text = str(text)
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def one_line(text: str) -> str:
    return " ".join(plain(text).split())
