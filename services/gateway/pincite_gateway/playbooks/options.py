"""Completes a job's options with what its tenant has stored."""

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_gateway.playbooks import repository, settings
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow


def options_for(database: Database, job: JobRow) -> ReviewOptions:
    """Returns the options to review a job with now. They carry each stored playbook's text.

    The structurer keeps them beside the analysis, so later versions never change a revision.
    """
    options = ReviewOptions.FromString(job.options)
    stored = settings.get(database, job.tenant)
    if not options.own_names:
        options.own_names.extend(stored.own_names)
    if not options.playbooks and stored.default_playbook:
        options.playbooks.add(name=stored.default_playbook)
    for given in (each for each in options.playbooks if not each.text):
        # A job from before a deletion can still be reviewed again, as for another side.
        if playbook := repository.current(database, job.tenant, given.name, job.created_at):
            given.name, given.text = f"{playbook.name}@{playbook.version}", playbook.yaml
    return options
