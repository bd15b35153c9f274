"""Plain text: decoding, folding, spans and sentences."""
