"""`python3 -m scripts.fit_chances` writes this file."""

# For each phase, a slope in hundredths and an offset in steps, to apply to log-odds.
CALIBRATION = {
    "first look, no limit on passes": (112, 58),
    "stock seen, no limit on passes": (126, -11),
    "three passes left": (145, 79),
    "two passes left": (79, -36),
    "last pass": (84, -60),
}
