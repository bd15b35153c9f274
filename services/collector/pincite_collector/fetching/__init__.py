"""Requests, on Scrapy. Each policy has a file, and every request passes them all."""
