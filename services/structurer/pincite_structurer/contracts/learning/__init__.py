"""What the trained readers of contracts share: a sentence's features, and a linear model."""
