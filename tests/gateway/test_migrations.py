from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import metadata
from tests.support.failures import refusal


def test_migrations_build_the_schema_and_refuse_a_later_one(backing, tmp_path):
    database = Database(backing.fresh(tmp_path)["PINCITE_DATABASE_URL"])
    migrate(database)
    site = database.site()
    migrate(database)
    assert database.site() == site
    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "later Pincite" in refusal(migrate, database).message
    database.engine.dispose()
