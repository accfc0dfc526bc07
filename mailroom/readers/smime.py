"""Take the message out of an S/MIME signature that wraps it. The signature is not checked."""

from __future__ import annotations

_SIGNED_DATA = bytes.fromhex("06092a864886f70d010702")
_DATA = bytes.fromhex("06092a864886f70d010701")
_OCTETS, _CONSTRUCTED, _EXPLICIT = 0x04, 0x20, 0xA0


def signed_content(der: bytes) -> bytes | None:
    """None if the message is encrypted, or holds only certificates."""
    at = der.find(_DATA, 0, 300) + len(_DATA)
    if _SIGNED_DATA not in der[:30] or at < len(_DATA) or der[at : at + 1] != bytes([_EXPLICIT]):
        return None
    pieces = []
    while at + 1 < len(der):  # One octet string, or a run of them inside a constructed one.
        tag, length, at = der[at], der[at + 1], at + 2
        if length & 0x80:
            size = length & 0x7F
            length, at = int.from_bytes(der[at : at + size]), at + size
        if tag == _OCTETS:
            pieces.append(der[at : at + length])
            at += length
        elif pieces or tag not in (_EXPLICIT, _OCTETS | _CONSTRUCTED):
            break
    return b"".join(pieces) or None
