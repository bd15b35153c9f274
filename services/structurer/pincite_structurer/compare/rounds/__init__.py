"""A round of negotiation: what became of our tracked changes, and what they changed untracked."""
