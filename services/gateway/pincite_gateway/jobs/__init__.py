"""Jobs: intake, queues, leases, revisions, webhooks and housekeeping."""
