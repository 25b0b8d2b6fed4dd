"""García-Moya, Anaya-Sánchez and Berlanga-Llavori (2012), as published."""
