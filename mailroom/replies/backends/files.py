"""The .ics and .vcf files that serve when no server is configured."""

from __future__ import annotations

from pathlib import Path

from mailroom.config.replies import Collection
from mailroom.encoding import decode
from mailroom.home import Home
from mailroom.replies.backends.access import BackendError


class CollectionFile:
    """The default file may be absent until its first entry; one that the config names must exist."""

    def __init__(self, home: Home, collection: Collection, default_name: str) -> None:
        self._named = collection.file is not None
        self._encoding = "utf-8"
        self.path: Path = home.root / collection.file.expanduser() if collection.file else home.config / default_name

    def read(self) -> str:
        try:
            data = self.path.read_bytes()
        except OSError as error:
            if isinstance(error, FileNotFoundError) and not self._named:
                return ""
            raise BackendError(f"{self.path} can't be read: {error.strerror}. Check the file.") from error
        text = decode(data)
        if text.encode() != data and text.encode("cp1252", "replace") == data:
            self._encoding = "cp1252"  # Older cards name their character set, so it has to stay.
        return "".join(
            line + "\r\n" for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n") if line.strip()
        )

    def write(self, text: str) -> None:
        from mailroom.store.durable import write_atomically

        try:
            write_atomically(self.path.resolve(), text.encode(self._encoding, "replace"))
        except OSError as error:
            raise BackendError(f"{self.path} can't be written: {error.strerror}. Check the folder.") from error
