"""Works out and lists the key dates of contracts, from their facts as reviewed."""
