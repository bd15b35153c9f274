"""The review of a contract: facts, provisions, checks and reviewers' amendments."""
