"""Train the pipeline that ships with the package: python scripts/pretrain.py REVIEWS OUTPUT"""

import sys

import spacy_lara
from spacy_lara.cli import unquoted
from spacy_lara.io.write.atomic import atomic_folder

META = {
    "name": "lara_hotel",
    "version": "0.1.0",
    "description": "Aspect ratings, weights and opinions for English hotel reviews, on a scale of 1 to 5.",
    "license": "Trained on data that was released for research; see NOTICE in spacy-lara",
    "spacy_version": ">=3.8.7,<3.9.0",
    "sources": [
        {
            "name": "TripAdvisor hotel reviews, crawled in 2009",
            "author": "Hongning Wang, Yue Lu and Chengxiang Zhai: Latent Aspect Rating Analysis on Review "
            "Text Data, KDD 2010",
            "url": "http://times.cs.uiuc.edu/~wang296/Data",
            "license": "Released for research. The pipeline holds word statistics, and no review text.",
        }
    ],
}

if __name__ == "__main__":
    reviews, output = map(unquoted, sys.argv[1:])
    nlp = spacy_lara.train(reviews, "hotel", themes=True, progress=True)
    nlp.meta.update(META)
    with atomic_folder(output) as folder:
        nlp.to_disk(folder)
