"""Faults for a real daemon. The product has no hooks for them: they come in through `sitecustomize`."""

from pathlib import Path


def with_faults(switches):
    """The environment for a daemon whose faults are turned on and off by files in the folder `switches`."""
    switches.mkdir(exist_ok=True)
    return {"PYTHONPATH": str(Path(__file__).parent / "site"), "FAULT_SWITCHES": str(switches)}
