"""Analyse one file in this process, and file nothing: for `inspect` and the evals."""

from __future__ import annotations

import hashlib
from contextlib import closing

from mailroom import readers, routing
from mailroom.agents import models
from mailroom.config.settings import Settings
from mailroom.home import Home
from mailroom.matters.assignment import Matters
from mailroom.pipeline import analyse
from mailroom.record import Record
from mailroom.store import Store


def analyse_file(data: bytes, name: str, settings: Settings) -> Record:
    """By rules alone."""
    record = analyse(Record.new(name, hashlib.sha256(data).hexdigest(), len(data)), data, settings)
    routing.report(record)
    routing.decide(record, settings)
    return record


def inspect_file(data: bytes, name: str, home: Home, settings: Settings, folder: str | None = None) -> Record:
    """With the home's matters and, where they allow it, its model. What is sent out is audited."""
    record = analyse_file(data, name, settings)
    with closing(Store(home, settings)) as store:
        matters = Matters(home, settings)
        matters.assign(record, store.catalog, folder, None)

        def audit(destination: str) -> None:
            with store.transaction() as tx:
                tx.audit("sent_out", sha256=record.manifest.sha256, name=name, destination=destination)

        if models.enabled(settings) and record.document:
            if matters.local_only.may_be(record, store.catalog, None, [folder or ""]):
                routing.keep_local(record)
            else:
                with closing(models.Models(home, settings)) as available:
                    engagement = available.engage(record, audit)
                    engagement.improve(data, lambda pages: readers.render_pages(data, name, pages, settings))
                    routing.report(record)
                    engagement.finish()
    routing.decide(record, settings)
    return record
