"""Checks that any page must pass. Give `axe_source()` to `visit` as `before`."""

import os
from pathlib import Path

from driving import needs

AUDIT = """async () => (await axe.run({resultTypes: ['violations']})).violations
    .filter(found => ['serious', 'critical'].includes(found.impact))
    .flatMap(found => found.nodes.map(node => [found.id, node.html.slice(0, 200)]))"""
TOO_WIDE = """() => [...document.querySelectorAll('.stMain, .katex-display, table, .matrix')]
    .filter(box => box.scrollWidth > box.clientWidth + 2 && !box.closest('canvas'))
    .map(box => box.innerText.slice(0, 80))"""


def axe_source():
    script = needs(os.environ.get("AXE_SCRIPT"), "axe-core (set AXE_SCRIPT to its axe.min.js)")
    return Path(script).read_text()


def assert_accessible(page):
    assert not page.locator(".katex-error").count()
    assert page.evaluate(TOO_WIDE) == []
    assert page.evaluate(AUDIT) == []
