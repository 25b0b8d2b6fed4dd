"""Tables 8 and 10 of Wang et al. (2010) redone.

python benchmarks/applications.py ANALYSIS DATA, where ANALYSIS is the output of `analyze` on the hotels.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from common import table

from spacy_lara.analysis.ranking import rank, read_rows

QUERY = {"value": 0.9}


def markdown(frame: pd.DataFrame) -> str:
    return table(list(frame.columns), frame.to_numpy().tolist())


def dollars(price: float) -> str:
    return "unknown" if np.isnan(price) else f"${price:.0f}"


def weights_by_price(hotels: pd.DataFrame) -> str:
    """Table 8. The paper takes ten hotels from each end of a band; a smaller band is split in half."""
    columns = {}
    for name, band in [("Over $800", hotels[hotels.price > 800]), ("Under $100", hotels[hotels.price < 100])]:
        band, size = band.sort_values("rating"), min(10, len(band) // 2)
        for end, group in [("best", band.tail(size)), ("worst", band.head(size))]:
            weights = np.average(pd.DataFrame(list(group.aspect_weights)), 0, group.reviews)
            counts = [f"{group.rating.mean():.1f}", f"{group.reviews.sum():,}"]
            columns[f"{name}, {end} {size}"] = [*(f"{weight:.3f}" for weight in weights), *counts]
    names = [*hotels.aspect_weights.iloc[0], "Mean stars", "Reviews"]
    return markdown(pd.DataFrame({"Aspect": names} | columns))


def personal_rankings(folder: Path, hotels: pd.DataFrame) -> str:
    """Table 10, with the mean price further down each ranking too, since five prices are mostly luck."""
    tops, means = [], []
    for approach, like_minded in [("1: all reviews", False), ("2: like-minded", True)]:
        ranking = hotels.loc[rank(folder, QUERY, like_minded=like_minded).item]
        tops += [
            [approach, hotel.Index, f"{hotel.rating:.1f}", dollars(hotel.price), hotel.city.replace("_", " ")]
            for hotel in ranking.head(5).itertuples()
        ]
        means.append([approach, *(dollars(ranking.price.head(top).mean()) for top in (5, 20, 50))])
    return "\n\n".join(
        [
            markdown(pd.DataFrame(tops, columns=["Approach", "Hotel", "Stars", "Price", "City"])),
            markdown(pd.DataFrame(means, columns=["Mean price", "Top 5", "Top 20", "Top 50"])),
            f"The {hotels.price.count():,} hotels with a price average {dollars(hotels.price.mean())}.",
        ]
    )


def measure(analysis_folder: Path, data: Path) -> str:
    prices = pd.read_json(data / "hotel-prices.jsonl.gz", lines=True, dtype={"item": str}).set_index("item")
    hotels = pd.DataFrame(read_rows(analysis_folder / "items.jsonl")).set_index("item").join(prices)
    sections = {
        "Mean weights by price and stars (Table 8)": weights_by_price(hotels),
        "Ranking for a weight of 0.9 on value (Table 10)": personal_rankings(analysis_folder, hotels),
    }
    return "\n\n".join(f"### {title}\n\n{body}" for title, body in sections.items()) + "\n"


if __name__ == "__main__":
    print(measure(Path(sys.argv[1]), Path(sys.argv[2])))
