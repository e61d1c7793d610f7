"""Seeded functions made of adjacent stores: the inputs that mergeConsecutiveStores is measured on."""

import random
from dataclasses import dataclass, field

POINTERS = ["%p", "%q", "%r", "%local", "@global"]


@dataclass
class Body:
    """A function's instructions so far, and the alignment that each base pointer is given."""

    rng: random.Random
    alignments: dict[str, int]
    lines: list[str] = field(default_factory=list)

    def define(self, instruction: str) -> str:
        name = f"%v{len(self.lines)}"
        self.lines.append(f"{name} = {instruction}")
        return name

    def place(self, base: str, offset: int) -> str:
        """An access's pointer operand and alignment, which now and then says less than is true."""
        known = self.alignments[base] | offset
        align = known & -known if self.rng.random() < 0.9 else 1
        pointer = self.define(f"getelementptr inbounds i8, ptr {base}, i32 {offset}") if offset else base
        return f"ptr {pointer}, align {align}"

    def volatility(self) -> str:
        return "volatile " if self.rng.random() < 0.04 else ""

    def load(self, size: int, base: str, offset: int) -> str:
        return self.define(f"load {self.volatility()}i{size * 8}, {self.place(base, offset)}")

    def store(self, size: int, value: str, base: str, offset: int) -> None:
        self.lines.append(f"store {self.volatility()}i{size * 8} {value}, {self.place(base, offset)}")

    def constant(self, size: int) -> str:
        return str(self.rng.choice([0, -1, self.rng.randrange(100), self.rng.getrandbits(size * 8 - 1)]))

    def interruption(self) -> None:
        """An access that may alias the run, or lie in the middle of it."""
        base, size = self.rng.choice(POINTERS), self.rng.choice([1, 2, 4])
        offset = size * self.rng.randrange(6)
        if self.rng.random() < 0.5:
            self.store(size, self.constant(size), base, offset)
        else:
            self.store(size, self.load(size, base, offset), "%out", 0)

    def run(self) -> None:
        """Stores to consecutive addresses: of constants, of copied values, or of both."""
        rng = self.rng
        target, source = rng.sample(POINTERS, 2)
        sizes = [rng.choice([1, 1, 2, 2, 4, 8])] * rng.randint(2, 9)
        if rng.random() < 0.3:
            sizes = [rng.choice([1, 2, 4]) for _ in sizes]
        start = rng.choice([0, 0, 0, 1, 2, 4, 8])
        pieces = [(size, start + sum(sizes[:index])) for index, size in enumerate(sizes)]
        order = rng.random()
        if order < 0.3:
            rng.shuffle(pieces)
        elif order < 0.45:
            pieces.reverse()
        copy_share = rng.choice([0, 0, 0.5, 1, 1])
        copied = [piece for piece in pieces if rng.random() < copy_share]
        loaded_first = {piece: self.load(piece[0], source, piece[1]) for piece in copied if order * 10 % 1 < 0.6}
        for size, offset in pieces:
            if rng.random() < 0.08:
                self.interruption()
            if (size, offset) in copied:
                value = loaded_first.get((size, offset)) or self.load(size, source, offset)
            else:
                value = self.constant(size)
            self.store(size, value, target, offset)


def function(seed: int) -> str:
    rng = random.Random(seed)
    body = Body(rng, {base: rng.choice([1, 2, 4, 4, 8, 8, 16]) for base in [*POINTERS, "%out"]} | {"@global": 8})
    for _ in range(rng.choice([1, 1, 2])):
        body.run()
    p, q = (rng.choice(["", "noalias "]) for _ in range(2))
    lines = [f"%local = alloca [96 x i8], align {body.alignments['%local']}", *body.lines, "ret void"]
    head = f"define void @stores{seed}(ptr {p}%p, ptr {q}%q, ptr %r, ptr %out) {{\n"
    return head + "".join(f"  {line}\n" for line in lines) + "}\n"


def module(seeds: range) -> str:
    return "@global = global [96 x i8] zeroinitializer, align 8\n\n" + "\n".join(function(seed) for seed in seeds)
