"""Imported once by the process that workers are forked from, so that each worker starts ready."""

import gc
from importlib import import_module

from mailroom import readers
from mailroom.cli import GC_THRESHOLD
from mailroom.logs import quieten_libraries

for module in ("workers.pool", "workers.tasks", "agents.specialists.contract"):
    import_module(f"mailroom.{module}")
readers.preload()
quieten_libraries()
gc.set_threshold(GC_THRESHOLD)
gc.freeze()  # Otherwise the collector touches these objects in each worker, and their memory is no longer shared.
