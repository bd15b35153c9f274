"""The database, Redis, the object store and the stubs of the internal services."""
