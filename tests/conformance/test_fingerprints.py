"""The measure must see every difference that it claims to, and no other."""

import unittest

from fingerprints import dumps, fingerprint

DUMP = """Initial selection DAG: %bb.0 'f:entry'
SelectionDAG has 9 nodes:
  t0: ch,glue = EntryToken
  t2: i32,ch = CopyFromReg t0, Register:i32 %4
  t4: i32,ch = CopyFromReg t0, Register:i32 %7
  t5: i32 = Constant<9>
  t6: i32,ch = load<(load (s8) from %ir.p, align 4), zext from i8> t0, t2, undef:i32
  t7: i32 = sub nsw t6, t4
  t8: ch = CopyToReg t0, Register:i32 $x10, t7
  t9: ch = TokenFactor t8, t6:1
  t11: ch = br t9, BasicBlock:ch<next 0x55aa55aa55aa>
"""


def is_same_after(old: str, new: str) -> bool:
    assert old in DUMP
    before, after = (dumps(text)["%bb.0 'f"]["Initial"] for text in (DUMP, DUMP.replace(old, new)))
    return fingerprint(before) == fingerprint(after)


class Fingerprints(unittest.TestCase):
    def test_ignores_spelling(self) -> None:
        for old, new in [
            ("t7", "t70"),
            ("%7", "%12"),
            ("<9>", "<8>"),
            (" nsw", ""),
            ("%ir.p, align 4", "@g"),
            ("t8, t6:1", "t6:1, t8"),
            ("55aa55aa55aa", "123456789"),
        ]:
            self.assertTrue(is_same_after(old, new), old)

    def test_sees_structure(self) -> None:
        for old, new in [
            ("t6, t4", "t4, t6"),
            ("%7", "%3"),
            ("sub", "add"),
            ("zext", "sext"),
            ("(s8)", "(s16)"),
            ("(load", "(volatile load"),
            ("t6:1", "t2:1"),
            ("$x10", "$x11"),
            ("next", "last"),
        ]:
            self.assertFalse(is_same_after(old, new), old)
