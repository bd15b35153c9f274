"""The public API, the job database, and the workers that run jobs through the services."""
