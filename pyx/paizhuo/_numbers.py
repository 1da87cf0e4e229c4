"""Numbers as people type them."""

import re

# Not NFKC, which would read 5² as 52. A Chinese keyboard's point is a full stop.
_PLAIN = str.maketrans("０１２３４５６７８９＋－−．。", "0123456789+--..")
_NUMBER = re.compile(r"(?:\+|(-))?(?=\.?\d)(\d*)(?:\.(\d*))?", re.ASCII)


def plain_number(text: str) -> str:
    """Rewrite a number such as .5, 007 or +5. as JSON has it. Other text comes back as it is."""
    if not (found := _NUMBER.fullmatch(text.strip().translate(_PLAIN))):
        return text
    sign, whole, fraction = found.groups("")
    return f"{sign}{whole.lstrip('0') or 0}.{fraction.rstrip('0')}".removesuffix(".")
