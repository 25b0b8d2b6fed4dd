"""Verdicts, which are no themes."""

from __future__ import annotations

from collections import Counter

from .teaching_sample import KIND, DrawnSentence

# What reviewers say of anything at all. A multilingual encoder carries these over to other languages.
VERDICTS = """worst ever | worst company | horrible terrible | worst experience ever | never again |
what a joke | never use | do not use | would not come here again | enjoyed it | i wish |
i will never use them again | i would not recommend them to anyone | stay away , avoid at all costs |
very disappointed | i would give zero stars | five stars | i highly recommend it | thank you so much |
we will definitely be back | best ever , i love it | great experience overall | do yourself a favor |
i have been a customer for many years | i will take my business elsewhere | after reading the reviews |
this is not acceptable | not worth the hype | do not trust them | please fix it |
it used to be good , but has gone downhill"""
KIND_VERDICTS = "never {} again", "avoid this {}"


def verdicts_on(sentences: list[DrawnSentence]) -> list[str]:
    kinds = Counter(
        w for s in sentences for w, flag in zip(s.words, s.flags, strict=True) if w and flag & KIND
    )
    own = [verdict.format(kind) for kind, _ in kinds.most_common(1) for verdict in KIND_VERDICTS]
    return [verdict.strip() for verdict in VERDICTS.split("|")] + own
