"""For those who write playbooks: reading, converting, trying and drafting them."""
