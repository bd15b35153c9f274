"""Pages that may never end: pagination, calendars, facets and chains."""
