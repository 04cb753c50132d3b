"""The little CSS that carries meaning in mail: strike-through, colours, hiding and white space."""

import re
from collections.abc import Mapping
from typing import NamedTuple

_SHEET = re.compile(r"<style\b[^<>]*>((?:[^<]++|<(?!/?style))*+)", re.IGNORECASE)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_MEDIA_QUERY = re.compile(r"@media[^{}@]*+\{(?:[^{}]*+\{[^{}]*+\})*+[^{}]*+\}")
_SIMPLE = re.compile(r"[.#]?[\w-]+")
_SELECTOR = re.compile(r"[\w\s.#>-]+")
_PROPERTIES = {
    "text-decoration": "decoration",
    "text-decoration-line": "decoration",
    "text-line-through": "line-through",
    "background": "background",
    "background-color": "background",
    "color": "color",
    "display": "display",
    "white-space": "white-space",
}
_MOST_RULES_FOR_A_NAME = 50


class _Rule(NamedTuple):
    rank: tuple[int, int]  # Specificity, then order.
    names: frozenset[str]  # Such as {"td", ".xl65"}.
    ancestors: frozenset[str]
    declarations: dict[str, str]


class Stylesheet:
    def __init__(self, html: str) -> None:
        self._rules: dict[str, list[_Rule]] = {}
        self.ancestor_names: set[str] = set()
        css = _MEDIA_QUERY.sub("", _COMMENT.sub("", " ".join(_SHEET.findall(html))))
        for order, rule in enumerate(css.lower().split("}")):
            selectors, _, body = rule.partition("{")
            if found := declarations(body):
                for selector in selectors.split(","):
                    self._add(selector, order, found)

    def _add(self, selector: str, order: int, found: dict[str, str]) -> None:
        *above, last = selector.replace(">", " ").split() or [""]
        if not (_SELECTOR.fullmatch(selector) and (names := _SIMPLE.findall(last))):
            return
        ancestors = frozenset(_SIMPLE.findall(" ".join(above)))
        specificity = sum({"#": 100, ".": 10}.get(name[0], 1) for name in (*names, *ancestors))
        rules = self._rules.setdefault(names[-1], [])
        if len(rules) < _MOST_RULES_FOR_A_NAME:
            rules.append(_Rule((specificity, order), frozenset(names), ancestors, found))
            self.ancestor_names |= ancestors

    def style(self, names: set[str], ancestors: frozenset[str], attributes: Mapping[str, str]) -> dict[str, str]:
        style = {
            key: attributes[name] for name, key in (("bgcolor", "background"), ("color", "color")) if name in attributes
        }
        rules = (rule for name in names for rule in self._rules.get(name, ()))
        for rule in sorted(rules, key=lambda rule: rule.rank):
            if rule.names <= names and rule.ancestors <= ancestors:
                style |= rule.declarations
        return style | declarations(attributes["style"].lower()) if "style" in attributes else style


def declarations(text: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in text.split(";"))
    return {
        _PROPERTIES[name.strip()]: value.replace("!important", "").strip()
        for name, _, value in pairs
        if name.strip() in _PROPERTIES
    }
