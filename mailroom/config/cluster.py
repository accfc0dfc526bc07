"""Settings for analysis on a Dask cluster: `cluster:` in mailroom.yaml."""

from mailroom.config.section import Section


class Cluster(Section):
    scheduler: str
