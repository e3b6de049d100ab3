"""The longest walks through the rings of a route, where no node has more than three links."""

from functools import lru_cache

Core = tuple[tuple[int, tuple[int, ...]], ...]
"""Each node with its neighbours."""


@lru_cache(maxsize=256)
def meshes(core: Core) -> list[tuple[Core, tuple[int, int] | None]]:
    """The parts that no single link splits, outermost first, each with its link inward."""
    network = dict(core)
    found: list[tuple[Core, tuple[int, int] | None]] = []
    order: dict[int, int] = {}
    pending: list[int] = []

    def visit(node: int, parent: int | None) -> int:
        earliest = order[node] = len(order)
        first = len(pending)
        pending.append(node)
        for other in network[node]:
            if other != parent:
                earliest = min(earliest, order[other] if other in order else visit(other, node))
        if earliest == order[node]:
            nodes = set(pending[first:])
            del pending[first:]
            mesh = tuple([(x, tuple([y for y in network[x] if y in nodes])) for x in sorted(nodes)])
            found.append((mesh, None if parent is None else (node, parent)))
        return earliest

    for node in network:
        if node not in order:
            visit(node, None)
    return found


@lru_cache(maxsize=1024)
def longest_within(mesh: Core) -> int:
    return max([longest for longest, _ in trails(mesh).values()])


@lru_cache(maxsize=1024)
def trails(mesh: Core) -> dict[int, tuple[int, dict[int, int]]]:
    """From each node: the longest walk, and the longest to each other node."""
    # The search steps from fork to fork, and the nodes between them are filled in afterwards.
    chains = _chains(dict(mesh))
    search = _Search(chains)
    found: dict[int, dict[int, int]] = {node: {node: 0} for node, _ in mesh}
    for first, chain in enumerate(chains):
        before = search.lengths_before(first)
        beyond: dict[int, int] = {chain[-1]: 0}
        for last, length in before.items():
            for steps, node in enumerate(chains[last], length):
                if last != first and steps > beyond.get(node, -1):
                    beyond[node] = steps
        for place, start in enumerate(chain[:-1]):
            by_end, lead = found[start], len(chain) - 1 - place
            ends = [(node, lead + steps) for node, steps in beyond.items()]
            ends += [(node, steps) for steps, node in enumerate(chain[place:])]
            if first in before:
                # Round to the part of the first chain that lies behind the start.
                behind = enumerate(chain[: place + 1], lead + before[first])
                ends += [(node, steps) for steps, node in behind]
            for node, steps in ends:
                if steps > by_end.get(node, -1):
                    by_end[node] = steps
    return {start: (max(by_end.values()), by_end) for start, by_end in found.items()}


def _chains(network: dict[int, tuple[int, ...]]) -> list[list[int]]:
    """The nodes from each fork to the next, in both directions. A plain ring is cut anywhere."""
    forks = [node for node, near in network.items() if len(near) > 2] or [min(network)]
    chains = [[fork, other] for fork in forks for other in network[fork]]
    for chain in chains:
        while chain[-1] not in forks:
            chain.append(sum(network[chain[-1]]) - chain[-2])
    return chains


class _Search:
    """A walk passes a fork only once, so its future depends only on the forks left within reach.

    Many walks share those. Sets of forks are bit masks. A result has a field of bits for each
    chain, with one bit set for each length of walk after which that chain can be entered.
    """

    def __init__(self, chains: list[list[int]]) -> None:
        self.chains = chains
        self.width = sum([len(chain) - 1 for chain in chains]) // 2 + 1
        bits = {fork: 1 << n for n, fork in enumerate({chain[0] for chain in chains})}
        self.goals = [bits[chain[-1]] for chain in chains]
        self.near = dict.fromkeys(bits.values(), 0)
        for chain in chains:
            self.near[bits[chain[0]]] |= bits[chain[-1]]
        self.onward = [
            [n for n, x in enumerate(chains) if x[0] == chain[-1] and x[1] != chain[-2]]
            for chain in chains
        ]
        self.known: dict[tuple[int, int], int] = {}

    def lengths_before(self, first: int) -> dict[int, int]:
        """The longest walk from the end of the first chain to where it could enter each chain."""
        found, field = self._after(first, sum(self.near)), (1 << self.width) - 1
        fields = [found >> n * self.width & field for n in range(len(self.chains))]
        return {chain: bits.bit_length() - 1 for chain, bits in enumerate(fields) if bits}

    def _after(self, last: int, free: int) -> int:
        fork = self.goals[last]
        free = self._within_reach(fork, free ^ fork)
        found = self.known.get((last, free), 0)
        if not found:
            for chain in self.onward[last]:
                found |= 1 << chain * self.width
                if self.goals[chain] & free:
                    found |= self._after(chain, free) << len(self.chains[chain]) - 1
            self.known[last, free] = found
        return found

    def _within_reach(self, fork: int, free: int) -> int:
        near, left, edge = self.near, free, fork
        while edge:
            bit = edge & -edge
            new = near[bit] & left
            left ^= new
            edge ^= bit | new
        return free ^ left
