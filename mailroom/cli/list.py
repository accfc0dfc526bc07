from __future__ import annotations

import json
from collections.abc import Iterator

import click

from mailroom.cli.looking import as_filter, filter_options, look, write_csv
from mailroom.cli.options import home_option, json_option
from mailroom.home import Home
from mailroom.printable import plain
from mailroom.store.catalog import Catalog


@click.command("list")
@filter_options
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV that is safe to open in Excel.")
@home_option
def command(as_json: bool, as_csv: bool, home: Home, **filters: str | None) -> None:
    """List documents, in the order they came.

    With --json, each line is one whole manifest.
    """
    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv, not both.")

    def listed(catalog: Catalog) -> Iterator[str]:
        clause, values = as_filter(catalog, **filters).sql()
        return catalog.select_json(f"{clause} ORDER BY received_at, id", *values)

    lines = look(home, listed)
    if as_csv:
        write_csv(map(json.loads, lines))
        return
    count = 0
    for count, line in enumerate(lines, 1):  # noqa: B007
        if as_json:
            click.echo(json.dumps(json.loads(line)))
        else:
            m = json.loads(line)
            click.echo(plain(f"{m['id']}  {m['status']:14}  {m['matter_id']:12}  {m['doc_type']:17}  {m['path']}"))
    if not count:
        click.echo("No documents.", err=True)
