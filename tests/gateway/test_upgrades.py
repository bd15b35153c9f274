"""Work is reused only by the code that did it."""

from tests.support.backings import eventually


def run(site, file):
    return site.admin.wait(site.admin.submit(file).id)


def calls(site):
    return len(site.services.made("Parse")), len(site.services.made("Recognize"))


def test_new_parser_reads_the_same_bytes_again(site, document):
    file = document(scanned=1)
    run(site, file)
    site.services.build = "next parser"
    run(site, file)
    run(site, file)
    assert calls(site) == (2, 2)


def test_retry_uses_its_checkpoints_until_the_parser_changes(site, document):
    job = run(site, document(scanned=1))
    site.admin.wait(site.admin.retry(job.id).id)
    assert calls(site) == (1, 1)
    site.services.build = "next parser"
    site.admin.wait(site.admin.retry(job.id).id)
    assert calls(site) == (2, 2)


def test_parse_by_an_old_replica_is_not_taken_for_the_new_ones(site, document):
    file, parse = document(), site.services.hold("Parse")
    job = site.admin.submit(file)
    eventually(lambda: site.services.made("Parse"))
    newer, site.services.build = site.services.build, "old parser"
    parse.set()
    site.admin.wait(job.id)
    site.services.build = newer
    assert site.services.made("Parse", run(site, file))


def test_page_read_by_an_old_replica_is_not_taken_for_the_new_ones(site, document):
    file, recognize = document(scanned=1), site.services.hold("Recognize", 1)
    job = site.admin.submit(file)
    eventually(lambda: site.services.made("Recognize"))
    newer, site.services.engine = site.services.engine, "old weights"
    recognize.set()
    site.admin.wait(job.id)
    site.services.engine = newer
    assert site.services.made("Recognize", run(site, file))
