"""Comparisons: two versions of a document, or several suppliers' quotes.

`alignment` pairs the lines of two versions, and `walk` finds the words that differ in each pair.
`noise` sets aside what printing or OCR explains, `kinds` names the rest, and `messages` quotes it.
`outside` compares what is not in the body, and `rounds` reads tracked changes.
"""

from pincite_structurer.compare.documents import compare

__all__ = ["compare"]
