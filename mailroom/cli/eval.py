import click

from mailroom.cli import LazyGroup


@click.group("eval", cls=LazyGroup, names=["documents", "golden", "forms", "judge"], prefix="eval_")
def command() -> None:
    """Measure the mailroom on labelled documents and forms."""
