"""The collector: crawls a site for documents, obeys robots.txt and logs every request."""
