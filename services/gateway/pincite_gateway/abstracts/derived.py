"""Lists what else is derived from a job's analysis, in the transaction that stores its abstract.

A derived row names its job with `belongs_to`, and so is deleted and backed up with it. To derive
rows for the jobs that are there already, a migration sets their `abstract_at` to 0.
"""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection

from pincite.v1.analysis_pb2 import Analysis
from pincite_gateway.dates import repository as dates
from pincite_gateway.links import updates as links
from pincite_gateway.parties import repository as parties
from pincite_gateway.storage.tables import JobRow

AFTER_STORING: Sequence[Callable[[Connection, JobRow, Analysis], None]] = (
    dates.after_storing,
    parties.after_storing,
    links.after_storing,
)
"""Each gets the job's locked row and its analysis as reviewed, and replaces the job's own rows."""

AFTER_DELETING: Sequence[Callable[[Connection, Sequence[JobRow]], None]] = (links.after_deleting,)
"""Each gets the jobs that were just deleted, to mend what other jobs' rows say of them."""
