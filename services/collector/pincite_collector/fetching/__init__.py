"""Requests, on Scrapy. Each check has a file, and every request passes them all."""
