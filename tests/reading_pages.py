"""What a page says."""

import html
import re


def words(test):
    """The text of all the page's HTML, without tags."""
    assert not test.exception
    markup = " ".join(element.proto.body for element in test.main.get("html"))
    markup = re.sub(r"<style>.*?</style>", "", markup, flags=re.DOTALL)
    markup = re.sub(r"</(td|th|div|p)>", " ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup)).split())
