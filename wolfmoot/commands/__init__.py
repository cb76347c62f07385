"""One module a command. `--help` imports them all, so what is slow to load is imported when it runs."""
