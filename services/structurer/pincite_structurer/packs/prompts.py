"""Builds the language model's prompts for a type of document."""

from pincite.v1.prompts_pb2 import Concept, Prompts, Topic
from pincite_structurer.packs import Packs


def prompts_for(type_name: str, language: str, packs: Packs) -> Prompts:
    """The default prompts, overlaid by the type's. An unknown type gets the default."""
    lineage = packs.lineage(type_name) if type_name in packs.types else ()
    layers = [packs.prompts[n] for n in ("default", *reversed(lineage)) if n in packs.prompts]
    topics = {name: topic for layer in layers for name, topic in layer.topics.items()}
    return Prompts(
        instructions={
            task: text.of(language) for layer in layers for task, text in layer.instructions.items()
        },
        lexicon=[Concept(name=name, words=words) for name, words in packs.pack.lexicon.items()],
        topics=[
            Topic(
                name=name,
                question=topic.question.of(language),
                provisions=topic.provisions,
                fields=topic.fields,
                terms=topic.terms,
            )
            for name, topic in topics.items()
        ],
    )
