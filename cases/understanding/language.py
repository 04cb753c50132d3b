from cases import languages
from cases.understanding.text import plain


def language_of(text: str, so_far: str) -> str:
    """A name, a reference or an "ok" is in no language, and leaves the conversation in the one that it had."""
    folded = plain(text)
    markers = {code: len(languages.cue("marker", code).findall(folded)) for code in languages.codes()}
    best = max(markers, key=lambda code: (markers[code], code == so_far))
    if markers[best] or so_far:
        return best if markers[best] else so_far
    scripts = [code for code in languages.codes() if languages.cue("script", code).search(folded)]
    return next((code for code in scripts if code != languages.DEFAULT), languages.DEFAULT)
