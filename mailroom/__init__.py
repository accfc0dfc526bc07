"""Mailroom files incoming paperwork. The commands and the folders are its interface; the modules are internal."""

__version__ = "0.1.0"
__all__ = ["__version__"]
