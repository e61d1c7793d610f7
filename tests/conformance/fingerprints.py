"""Reduces each DAG of a log to a number that is equal exactly when the graphs are.

Opcodes, types, constants and edges count, as far as the root reaches. These do not: node numbers, the numbers of
virtual registers (their order does), the order of a TokenFactor's operands, flags, and what a memory operand says
beyond its size, extension, volatility and ordering.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple

DUMP = re.compile(r"^(\w[\w /-]*) selection DAG: (%bb\.\d+ '[^:]*).*\nSelectionDAG has.*\n((?: +t\d+:.*\n)+)", re.M)
DEFINITION = re.compile(r" +t(\d+): (\S+ = (?:<<[^>]*>>|[\w:.]+))(.*)")
FLAG = re.compile(r"(?: (?:n[us]w|exact|disjoint|samesign|inbounds|nneg|n(?:nan|inf|sz|ofpexcept)|a(?:rcp|fn)\b"
                  r"|contract|reassoc|unpredictable))*")  # fmt: skip
MEMORY = re.compile(r"<(?:Mem:)?\(.*\)(?:, \w+ (?:from|to) \w+)?>")
ESSENTIAL = re.compile(r"\(s\d+\)|\w+ (?:from|to) \w+>|\b(?:volatile|unordered|monotonic|acq\w+|release|seq_cst) ")
HOST_POINTER = re.compile(r" ?0x[0-9a-f]{6,}|(?<=SrcValue:ch<)[^>]*|(?<=MDNode:ch<)[^>]*")
EDGE = re.compile(r"(?<= )t(\d+)(?=:\d|,|$)")
VIRTUAL_REGISTER = re.compile(r"(?<= %)\d+(?=,|$)")


class Fingerprint(NamedTuple):
    digest: int
    nodes: int


@lru_cache(maxsize=1 << 16)
def essence(rest: str) -> str:
    """What matters of a node's line after its opcode."""
    flags = FLAG.match(rest)
    rest = rest[flags.end() if flags else 0 :]
    if memory := MEMORY.match(rest):
        kept = [] if memory[0].startswith("<Mem:") else ESSENTIAL.findall(memory[0])
        rest = "".join(kept) + rest[memory.end() :]
    return HOST_POINTER.sub("", rest)


def digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=7).digest())


def operands_first(edges: dict[str, list[str]], root: str) -> Iterator[str]:
    seen = {root}
    path = [(root, iter(edges[root]))]
    while path:
        operand = next((node for node in path[-1][1] if node in edges and node not in seen), None)
        if operand is None:
            yield path.pop()[0]
        else:
            seen.add(operand)
            path.append((operand, iter(edges[operand])))


@lru_cache(maxsize=8)
def fingerprint(lines: str) -> Fingerprint:
    """The root is the last node that a dump prints. A phase often changes nothing, hence the cache."""
    definitions = DEFINITION.findall(lines)
    nodes = {number: (head, essence(rest)) for number, head, rest in definitions}
    order = list(operands_first({number: EDGE.findall(node[1]) for number, node in nodes.items()}, definitions[-1][0]))
    registers = sorted({int(found) for number in order for found in VIRTUAL_REGISTER.findall(nodes[number][1])})
    ranks = {str(register): str(rank) for rank, register in enumerate(registers)}
    digests: dict[str, int] = {}
    for number in order:
        head, rest = nodes[number]
        rest = VIRTUAL_REGISTER.sub(lambda found: ranks[found[0]], rest)
        rest = EDGE.sub(lambda found: str(digests.get(found[1])), rest)
        if head.endswith("TokenFactor"):
            rest = ",".join(sorted(rest.split(",")))
        digests[number] = digest(head + rest)
    return Fingerprint(digest(str(sorted(digests.values()))), len(order))


def dumps(log: str) -> dict[str, dict[str, str]]:
    """The node lines of each DAG, by block and then by heading."""
    blocks: dict[str, dict[str, str]] = {}
    for heading, block, lines in DUMP.findall(log):
        blocks.setdefault(block, {})[heading] = lines
    return blocks
