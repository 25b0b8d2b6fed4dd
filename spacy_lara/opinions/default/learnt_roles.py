"""The roles of unlisted words, from the contexts that they occur in."""

import numpy as np

from ...core.tally import Tally
from ...text.batch import Batch
from ...text.word_table import marked_form
from ..roles import SUFFIX, listed_role
from ..vocabulary import Vocabulary, count_forms

UNLISTED = ord("?")
# The columns of `count_contexts`.
AS_NOUN, AS_VERB, AS_ADJECTIVE, AS_ADVERB, AS_GRADABLE, AS_MODIFIER = range(6)
LEARNT_ROLES = "Nuja"
ROLE_WEIGHTS = np.array([2, 1, 1, 2])  # a missed noun costs most, and adverbs are seldom counted
SUFFIX_WEIGHT = 2  # what a word's ending is worth


def listed_roles(flags: np.ndarray) -> np.ndarray:
    return np.frombuffer("".join(map(listed_role, flags.tolist())).encode(), np.uint8)


def is_role(roles: np.ndarray, letters: str) -> np.ndarray:
    table = np.zeros(128, bool)
    table[list(letters.encode())] = True
    return table.take(roles)


def neighbours(roles: np.ndarray, text: Batch) -> tuple[np.ndarray, np.ndarray]:
    """The role before and after each token; past the edge of a sentence, that of punctuation."""
    before, after = np.roll(roles, 1), np.roll(roles, -1)
    before[text.sentence_bounds[:-1]] = after[text.sentence_bounds[1:] - 1] = ord(":")
    return before, after


def count_contexts(text: Batch) -> Tally:
    """Count each word, and its occurrences in places that suit one kind of word."""
    before, after = neighbours(listed_roles(text.words.flags)[text.word], text)

    def between(left: str, right: str) -> np.ndarray:
        return is_role(before, left) & is_role(after, right)

    joined = between("&", ",|:") & is_role(neighbours(before, text)[0], "A")  # clean and _
    gradable = between("i", ",|&:pt?") | joined
    return count_forms(
        text,
        between("dABJ", ",|&:ckpwtshm") | between("d?ABJ:,&|", "c"),
        between("sm", ",|&:dprtJ?aiwA") | between("tn", "dr") | between("?ra", "d"),
        gradable | between("c", ",|&:") | between("ca", "pt"),
        between("cmsh", "AVv") | between("s", "cmh") | between("c", "J"),
        gradable,
        is_role(after, "?N"),
    )


def learn_roles(vocabulary: Vocabulary) -> tuple[dict[str, str], dict[str, str]]:
    """The roles of the endings that are not nouns', and of the unlisted words that belie their endings."""
    unlisted = np.flatnonzero(listed_roles(vocabulary.words.flags) == UNLISTED)
    words = vocabulary.words.take(unlisted)
    forms, suffixes = (
        words.labels,
        map(marked_form, words.marks.tolist(), (form[-SUFFIX:] for form in words.forms)),
    )
    occurrences = vocabulary.contexts[unlisted, AS_NOUN:AS_GRADABLE]
    endings, ending = np.unique(np.array(list(suffixes), str), return_inverse=True)
    votes = np.tile([1.0, 0, 0, 0], (len(endings), 1))
    np.add.at(votes, ending, occurrences / (occurrences.sum(axis=1, keepdims=True) + 1))
    votes /= votes.sum(axis=1, keepdims=True)
    by_ending = (votes * ROLE_WEIGHTS).argmax(axis=1)
    by_word = ((occurrences + SUFFIX_WEIGHT * votes[ending]) * ROLE_WEIGHTS).argmax(axis=1)
    return (
        {forms[row]: LEARNT_ROLES[by_word[row]] for row in np.flatnonzero(by_word != by_ending[ending])},
        {str(endings[row]): LEARNT_ROLES[by_ending[row]] for row in np.flatnonzero(by_ending)},
    )
