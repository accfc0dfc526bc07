"""The `mailroom` command. Each subcommand's module is imported only when it is used, to start quickly."""
