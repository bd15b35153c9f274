"""Tables: found by their rules or by the alignment of their text, and joined over pages."""
