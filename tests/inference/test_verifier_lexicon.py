from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import Document
from pincite.v1.summary_pb2 import DOUBT_NEGATION
from pincite_inference.briefs.briefer import Briefer
from pincite_inference.briefs.packing import Budget
from pincite_inference.vocabulary import ESTIMATED
from pincite_structurer.packs import builtin_packs, load_packs
from pincite_structurer.packs.prompts import prompts_for
from tests.support.verifying import checked


def test_negation_that_a_pack_adds_reaches_the_verifier_with_the_prompts(tmp_path):
    (tmp_path / "own.yaml").write_text("lexicon: {mark.negation: [罔]}", "utf-8")
    source, said = "乙方罔承担运输费用。", "乙方承担运输费用"

    def doubt(packs):
        prompts = prompts_for("contract", "zh", packs)
        del prompts.topics[:]
        briefing = Briefer(Budget(ESTIMATED, 800, 4000)).for_review(
            Analysis(document=Document(text=source)), prompts
        )
        return checked(source, said, lexicon=briefing.lexicon).doubt

    assert doubt(load_packs(tmp_path)) == DOUBT_NEGATION != doubt(builtin_packs())
