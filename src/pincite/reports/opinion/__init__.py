"""The opinion: a review memo for the client, in Word or PDF."""
