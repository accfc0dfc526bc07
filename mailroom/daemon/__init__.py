"""The daemon: one loop that claims files, routes them, carries out decisions and keeps watch."""
