"""Small real experiments and their data sets, behind figure questions and demos."""
