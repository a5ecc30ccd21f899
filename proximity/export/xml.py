"""Build XML from nested calls. ElementTree does all the escaping."""

from xml.etree.ElementTree import Element, indent, tostring


def tag(name: str, /, *content: Element | str, **attributes: str) -> Element:
    """An element with children or text. A trailing underscore is dropped from attribute names."""
    element = Element(name, {key.rstrip("_"): value for key, value in attributes.items()})
    element.text = "".join(part for part in content if isinstance(part, str)) or None
    element.extend(part for part in content if isinstance(part, Element))
    return element


def document(root: Element) -> bytes:
    """The element as a UTF-8 file. Lines are not indented, to keep it small."""
    indent(root, space="")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode").encode()
