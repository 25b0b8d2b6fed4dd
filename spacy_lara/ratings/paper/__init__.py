"""Wang, Lu and Zhai (2010), as published."""
