"""The learned part: which words name what, how well each element fits, and what lies near what.

A command is read as up to three descriptions: the target, its anchor, and the anchor's anchor
("the icon | left of the button | below Total"). Each is scored against every element. Then belief
flows from the last to the first through the geometry of pairs.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid, normalize, pad, relu, softplus
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from grounding.models.screen.inputs import COMMON_WORDS, Inputs
from grounding.models.screen.matching import MATCH_FEATURES, SURROUNDING_FEATURES
from grounding.models.screen.pairs import (
    PAIR_FEATURES,
    PAIR_ORDERS,
    STRUCTURE_PAIR_FEATURES,
    pair_geometry,
)
from grounding.models.screen.places import MAX_RANK, ORDERS, PLACE_FEATURES, TRAIT_FEATURES
from grounding.models.screen.structure import STRUCTURE_ORDERS, STRUCTURE_TRAITS

ABSENT = -1e4
"""The score of padding."""

_DESCRIPTIONS = 3
# The descriptions, then the relations between them.
_PARTS = 2 * _DESCRIPTIONS - 1
# A description can count twice: "second image in the third row".
_ORDINALS = 2
_ANCHORS = 4
_SECOND_ANCHORS = 2
_SPELT_ALIKE = 2


class Sizes(NamedTuple):
    """How many features of each kind a version of the model has."""

    match: int = MATCH_FEATURES + SURROUNDING_FEATURES
    traits: int = TRAIT_FEATURES + STRUCTURE_TRAITS
    places: int = PLACE_FEATURES + 2
    orders: int = ORDERS + STRUCTURE_ORDERS
    pairs: int = PAIR_FEATURES + STRUCTURE_PAIR_FEATURES
    sentences: bool = True
    """Whether there is a vector of the whole command."""


SIZES = {
    1: Sizes(MATCH_FEATURES, TRAIT_FEATURES, PLACE_FEATURES, ORDERS, PAIR_FEATURES, False),
    2: Sizes(),
}


class Verdict(NamedTuple):
    scores: Tensor
    """(commands, elements)"""
    anchors: Tensor
    """(commands, elements): log-probability that each element is the anchor."""
    states: tuple[Tensor, Tensor, Tensor]
    """Each (commands, elements, width): as read; with the command; with the anchor."""


class _Wanted(NamedTuple):
    """What a command asks of some of its descriptions or relations."""

    queries: Tensor
    """(commands, parts, 2 * width)"""
    numbers: Tensor
    """(commands, parts, _ORDINALS, MAX_RANK): how much each rank is asked for."""

    def pick(self, part: int) -> "_Wanted":
        return _Wanted(self.queries[:, part, None], self.numbers[:, part, None])


@dataclass
class _Belief:
    """One head's view of the screen, while belief flows from description to description."""

    scores: list[Tensor]
    """Per description, (commands, elements)"""
    elements: Tensor
    """(commands, elements, width)"""
    states: Tensor
    """(commands, descriptions, elements, width)"""
    related: Tensor
    """(commands, elements, width): the first description's states, with the anchor."""
    relations: _Wanted


class Head(nn.Module):
    def __init__(
        self,
        text_width: int,
        bag_width: int,
        width: int,
        dropout: float,
        geometry: bool,
        anchors: bool,
        sizes: Sizes,
    ) -> None:
        super().__init__()
        self.geometry, self.use_anchors, self.dropout = geometry, anchors, dropout
        self.command = _CommandReader(text_width, width, dropout, sizes)
        self.text = nn.Linear(text_width + bag_width, width, bias=False)
        self.traits = nn.Linear(sizes.traits, width)
        self.place = nn.Linear(sizes.places, width, bias=False)
        self.element = nn.Linear(width, width)
        self.sense = nn.Linear(text_width + bag_width, width, bias=False)
        self.fit = _Fit(text_width, width, dropout, sizes)
        self.relation = _Relation(width, sizes)
        self.layer_0 = nn.Identity()  # for hooks that edit the layer

    def forward(self, inputs: Inputs) -> _Belief:
        """How well each element fits each description by itself."""
        contents = torch.cat([inputs.texts, inputs.bags], -1)
        text = nn.functional.dropout(self.text(contents) * 4, self.dropout, self.training)
        elements = text + self.traits(inputs.traits) + self.place(inputs.features * self.geometry)
        elements = self.layer_0((elements + self.element(relu(elements)))[inputs.owner])
        gates, queries, numbers = self.command(inputs)
        descriptions, relations = (
            _Wanted(queries[:, part], numbers[:, part])
            for part in (slice(_DESCRIPTIONS), slice(_DESCRIPTIONS, None))
        )
        ranks = inputs.ranks[inputs.owner] * self.geometry
        senses = self.sense(contents)[inputs.owner]
        fits, states = self.fit(inputs, elements, senses, ranks, gates, descriptions)
        fits = fits.masked_fill(~inputs.present[inputs.owner][:, None], ABSENT)
        return _Belief(list(fits.unbind(1)), elements, states, states[:, 0], relations)

    def relate(
        self, belief: _Belief, part: int, anchors: Tensor, features: Tensor, ranks: Tensor
    ) -> None:
        """Pass belief on from the next description to this one."""
        if not self.geometry:
            features, ranks = features * 0, ranks * 0
        chances, wanted = belief.scores[part + 1].gather(1, anchors), belief.relations.pick(part)
        gain, shares, pairs = self.relation(
            chances, features, ranks, wanted, belief.states[:, part]
        )
        belief.scores[part] = belief.scores[part] + gain
        if part == 0:
            belief.related = belief.related + (shares[..., None] * pairs).sum(1)


def judge(heads: Sequence[Head], inputs: Inputs, known: Tensor | None = None) -> list[Verdict]:
    """Each head's verdict. They go in step, so that geometry is computed for all at once.

    `known` (commands,) are anchors that are always among those looked from; -1 where unknown.
    """
    beliefs = [head(inputs) for head in heads]
    steps = (1, _SECOND_ANCHORS, None), (0, _ANCHORS, known)
    for part, count, required in steps if heads[0].use_anchors else ():
        chosen = [_likeliest(belief.scores[part + 1], count, required) for belief in beliefs]
        geometry = pair_geometry(inputs, torch.cat(chosen, 1))
        features, ranks = (x.chunk(len(heads), 2) for x in geometry)
        for head, belief, *seen in zip(heads, beliefs, chosen, features, ranks, strict=True):
            head.relate(belief, part, *seen)
    return [
        Verdict(b.scores[0], b.scores[1].log_softmax(-1), (b.elements, b.states[:, 0], b.related))
        for b in beliefs
    ]


class _CommandReader(nn.Module):
    def __init__(self, text_width: int, width: int, dropout: float, sizes: Sizes) -> None:
        super().__init__()
        self.dropout = dropout
        self.word = nn.Linear(text_width, 2 * width)
        self.common = nn.Embedding(COMMON_WORDS + 1, 2 * width, padding_idx=0)
        nn.init.zeros_(self.common.weight)
        self.found = nn.Linear(sizes.match, 2 * width, bias=False)
        self.context = nn.GRU(2 * width, width, batch_first=True, bidirectional=True)
        self.gates = nn.Linear(2 * width, _DESCRIPTIONS)
        self.attention = nn.Linear(2 * width, _PARTS)
        self.number = nn.Embedding(COMMON_WORDS + 1, MAX_RANK, padding_idx=0)
        nn.init.zeros_(self.number.weight)
        self.number_in_context = nn.Linear(2 * width, MAX_RANK, bias=False)
        self.counts = nn.Linear(2 * width, _PARTS * _ORDINALS)
        self.query = nn.Sequential(nn.Linear(2 * width, 2 * width), nn.ReLU())

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor, Tensor]:
        """Gates (commands, descriptions, words), for the words that name each description's
        element, then the queries and numbers of `_Wanted` for all parts."""
        words = self.word(inputs.words * 6) + self.common(inputs.common) * 4
        if self.training:
            # People use words that training never did, and the rest of the sentence must do.
            words = words * (torch.rand_like(words[..., :1]) > self.dropout / 3)
        words = nn.functional.dropout(words, self.dropout, self.training)
        words = words + self.found(inputs.match.amax(2))
        lengths = inputs.spoken.sum(1).cpu()
        packed = pack_padded_sequence(words, lengths, batch_first=True, enforce_sorted=False)
        states = pad_packed_sequence(self.context(packed)[0], batch_first=True)[0] + words / 2
        spoken = inputs.spoken[:, None]
        attention = self.attention(states).mT.masked_fill(~spoken, ABSENT).softmax(-1)
        gates, counts = (layer(states).mT.sigmoid() * spoken for layer in (self.gates, self.counts))
        numbers = counts @ (self.number(inputs.common) * 8 + self.number_in_context(states) / 16)
        return gates, self.query(attention @ states), numbers.unflatten(1, (_PARTS, _ORDINALS))


class _Fit(nn.Module):
    """How well each element fits each description, leaving other elements aside."""

    def __init__(self, text_width: int, width: int, dropout: float, sizes: Sizes) -> None:
        super().__init__()
        self.dropout = dropout
        self.ordinals = _Ordinals(2 * width, sizes.orders)
        self.sense = nn.Linear(text_width, width, bias=False)
        self.evidence = nn.Linear(2 * sizes.match + 6 + 4 * sizes.sentences, width)
        self.wanted = nn.Linear(2 * width, 4 * width)
        self.mix = nn.Linear(width, width)
        self.layer_1 = nn.Identity()  # for hooks that edit the layer
        self.text_weight = nn.Parameter(torch.tensor(8.0))
        if sizes.sentences:
            self.gist = nn.Linear(2 * width, 1)

    def forward(
        self,
        inputs: Inputs,
        elements: Tensor,
        senses: Tensor,
        ranks: Tensor,
        gates: Tensor,
        wanted: _Wanted,
    ) -> tuple[Tensor, Tensor]:
        """Scores (commands, descriptions, elements), and states with a further axis of width."""
        named = gates.sum(-1)[..., None, None]
        total = (gates @ inputs.match.flatten(2)).unflatten(2, inputs.match.shape[2:])
        mean = total / (named + 0.3)
        phrase = normalize(gates @ inputs.words, dim=-1, eps=0.3)
        texts = inputs.texts[inputs.owner].mT
        meaning = (phrase @ texts)[..., None]
        # What the encoder does not know: that "three bars" is a menu.
        learned = (self.sense(phrase) @ senses.mT)[..., None]
        if self.training:
            # Otherwise it would learn the generator's synonyms by heart, and trust no others.
            learned = learned * (torch.rand_like(learned[:, :, :1]) > 2 * self.dropout)
        spelt = mean[..., _SPELT_ALIKE, None]
        # A weak match is worth more where nothing matches better.
        behind = [x - x.amax(2, keepdim=True).clamp(min=0) for x in (meaning, spelt)]
        missed = (named - total[..., _SPELT_ALIKE, None]).clamp(max=4) / 2
        counted = self.ordinals(wanted, ranks.mT[:, None].expand(-1, _DESCRIPTIONS, -1, -1))
        parts = [
            2 * mean,
            total.clamp(max=4),
            3 * meaning,
            3 * behind[0],
            2 * behind[1],
            missed,
            learned.tanh(),
            counted / 4,
        ]
        # Starting from the text match lets anchors be found before anything is learned.
        direct = self.text_weight * (spelt + meaning / 2 + learned / 8) + counted
        if inputs.sentences is not None:
            said = (inputs.sentences[:, None] @ texts)[..., None].expand_as(meaning)
            nowhere = (named - total[..., -1:]).clamp(max=4) / 2
            best = said.amax(2, keepdim=True).clamp(min=0)
            parts += [6 * said - 2, 6 * (said - best), nowhere, 4 * meaning.square()]
            # A command that gives a purpose is best matched as a whole.
            direct = direct + 8 * softplus(self.gist(wanted.queries))[:, :, None] * (said - 0.4)
        evidence = self.evidence(torch.cat(parts, -1))
        of_element, of_evidence, shift, out = self.wanted(wanted.queries)[:, :, None].chunk(4, -1)
        state = relu(elements[:, None] * of_element + evidence * (1 + of_evidence) + shift)
        state = self.layer_1(state + relu(self.mix(state)))
        return (state * out).sum(-1) / 2 + direct[..., 0], state


class _Relation(nn.Module):
    """What each element gains from lying as the command says to a likely anchor."""

    def __init__(self, width: int, sizes: Sizes) -> None:
        super().__init__()
        self.ordinals = _Ordinals(2 * width, PAIR_ORDERS)
        self.pair = nn.Linear(sizes.pairs + 1, width)
        self.wanted = nn.Linear(2 * width, 2 * width)
        self.element = nn.Linear(width, width, bias=False)
        self.mix = nn.Linear(width, width)
        self.needed = nn.Linear(2 * width, 1)

    def forward(
        self, belief: Tensor, features: Tensor, ranks: Tensor, wanted: _Wanted, states: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """From the anchors' scores (commands, anchors) to gains (commands, elements), each
        anchor's share in them (commands, anchors, elements), and the pairs' states."""
        query = wanted.queries[:, 0]
        counted = self.ordinals(wanted, ranks.flatten(2).transpose(0, 1)[:, None])
        counted = counted.view(ranks.shape[1:])
        of_pair, out = self.wanted(query)[:, None, None].chunk(2, -1)
        pair = relu(self.pair(torch.cat([features, counted[None] / 4]).movedim(0, -1)))
        state = relu(self.mix(pair * (1 + of_pair)) + self.element(states)[:, None]) + pair
        joint = belief.log_softmax(-1)[..., None] + (state * out).sum(-1) + counted
        # An anchor that is not on the screen makes every element less likely.
        found = self.needed(query).sigmoid() * logsigmoid(belief.logsumexp(-1, keepdim=True))
        return joint.logsumexp(1) + found, joint.softmax(1), state


class _Ordinals(nn.Module):
    """Rewards an element for having the wanted rank in the order that the query chooses."""

    def __init__(self, query_width: int, orders: int) -> None:
        super().__init__()
        self.order = nn.Linear(query_width, _ORDINALS * orders)

    def forward(self, wanted: _Wanted, ranks: Tensor) -> Tensor:
        """(commands, parts, orders, elements) → (commands, parts, elements, 1)."""
        # Weights that cannot be negative leave one way to learn that "fifth" is rank 4.
        orders = softplus(self.order(wanted.queries) - 1).unflatten(-1, (_ORDINALS, -1))
        rewards = orders.mT @ pad(wanted.numbers.tanh(), (0, 1))
        return rewards.gather(3, ranks).sum(2)[..., None]


def _likeliest(scores: Tensor, count: int, known: Tensor | None = None) -> Tensor:
    """(commands, elements) → (commands, count) of indices."""
    scores = scores.detach()
    if known is not None:
        is_known = torch.arange(scores.shape[1], device=scores.device) == known[:, None]
        scores = scores.masked_fill(is_known, torch.inf)
    return scores.topk(min(count, scores.shape[1])).indices
