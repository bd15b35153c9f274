"""The collector: gathers a site's documents politely, completely and provably."""
