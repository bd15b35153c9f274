"""The RQ workers, which run each job through the services."""
