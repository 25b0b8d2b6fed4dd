"""From annotated reviews to answers: item summaries, reviewer behaviour, rankings and evaluation."""
