"""Settings for analysis on a Dask cluster: `cluster:` in mailroom.yaml."""

from __future__ import annotations

from urllib.parse import urlsplit

from pydantic import model_validator

from mailroom.config.replies import FullPath, is_loopback
from mailroom.config.section import Section


def is_private(address: str) -> bool:
    """Encrypted, or on this machine."""
    parts = urlsplit(address)
    return parts.scheme == "tls" or (parts.scheme == "tcp" and is_loopback(parts.hostname or ""))


class Cluster(Section):
    scheduler: str
    ca_file: FullPath | None = None
    cert_file: FullPath | None = None
    key_file: FullPath | None = None  # Leave it out if cert_file holds the key too.

    @model_validator(mode="after")
    def _protected(self) -> Cluster:
        if not is_private(self.scheduler):
            raise ValueError(
                "write the scheduler as tls://host:port. Without TLS Dask checks nobody's identity, "
                "so tcp:// is allowed only to this machine."
            )
        if self.scheduler.startswith("tls") and not (self.ca_file and self.cert_file):
            raise ValueError("a tls:// scheduler needs ca_file, cert_file and key_file.")
        return self
