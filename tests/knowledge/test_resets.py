from concurrent.futures import ThreadPoolExecutor, wait

from pincite.runtime.objects import FolderStore
from pincite_knowledge.durability import Durability
from pincite_knowledge.engine import IndexEngine
from pincite_knowledge.folders import reset
from pincite_knowledge.settings import KnowledgeSettings


def test_a_reset_waits_for_the_work_in_hand(tmp_path):
    folder = FolderStore(tmp_path)
    engine = IndexEngine(KnowledgeSettings(index=str(tmp_path)), Durability(folder, tmp_path))
    with ThreadPoolExecutor(1) as pool:

        def work(table):
            resetting = pool.submit(reset, folder, "table")
            return resetting, not wait([resetting], timeout=1).done

        resetting, waited = engine.use("table", work)
        assert waited and resetting.result()
