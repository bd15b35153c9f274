"""The built-in checks of a contract: small functions from a `CheckContext` to results."""
