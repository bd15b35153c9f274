"""The colours of reports, as RRGGBB, so that every format looks like the others."""

INK = "1C2430"
ACCENT = "1D4F91"
MUTED = "5B6675"
RULE = "D5DAE1"
GRID = "9AA1AA"
SHADE = "F3F5F8"
REVIEWER = "1E6B45"
TONES = {"high": "B3261E", "medium": "A85A00", "low": "1F6FA8", "info": MUTED}
"""Each is dark enough for text on white, and for white text on it."""
HIGHLIGHTS = {
    "high": "FF9E96",
    "medium": "FFD866",
    "low": "A8D4FF",
    "info": "D8D0F0",
    "decided": "B5E6C5",
}
"""Each is light enough to read black text through."""
