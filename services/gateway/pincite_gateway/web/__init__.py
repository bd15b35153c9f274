"""The gateway over HTTP: REST, and the console."""
