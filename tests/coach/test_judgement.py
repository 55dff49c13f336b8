"""The networks, and the scripts that fit them."""

import math
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from canfield import CANFIELD
from canfield.coach import weights
from canfield.coach.calibration import CALIBRATION
from canfield.coach.judgement import CERTAIN, STEPS, STEPS_A_UNIT, log_odds_of, logistic
from canfield.coach.network import NEURONS, UNIT, Network
from scripts import fit_coach
from scripts.fit_chances import platt_scaling
from scripts.learner import Learner, WholeWeights
from scripts.self_play import Example


def shipped(phase):
    parts = weights.BIASES[phase], weights.OUTPUTS[phase], weights.OFFSETS[phase]
    return WholeWeights(list(weights.INPUTS[phase].values()), *parts)


def test_the_weights_are_as_the_script_writes_them_for_todays_features():
    phases = [phase for each in fit_coach.PHASES.values() for phase in each]
    text = fit_coach.module_text({phase: shipped(phase) for phase in phases})
    assert text == fit_coach.WEIGHTS.read_text(encoding="utf-8")
    assert set(CALIBRATION) == set(phases)


@given(
    st.sampled_from(list(weights.INPUTS)),
    st.lists(
        st.integers(-200, 200), min_size=len(fit_coach.FEATURES), max_size=len(fit_coach.FEATURES)
    ),
)
def test_packing_the_neurons_into_one_number_changes_no_sum(phase, features):
    inputs, biases, outputs, offset = shipped(phase)
    neurons = np.maximum(np.array(features) @ np.array(inputs) + biases, 0)
    assert len(neurons) == NEURONS
    assert Network(*shipped(phase)).log_odds(features) == neurons @ outputs // UNIT + offset


def test_no_machines_exp_could_round_a_chance_another_way():
    for steps in range(-STEPS, STEPS + 1):
        exact = CERTAIN / (1 + math.exp(-steps / STEPS_A_UNIT))
        assert abs(exact - logistic(steps)) < 0.5 - 1e-6


def test_log_odds_undo_the_logistic():
    assert [log_odds_of(logistic(steps)) for steps in (-500, 0, 300)] == [-500, 0, 300]


def test_the_learner_finds_what_no_weighted_sum_could():
    corners = {(0, 0): 0.1, (0, 4): 0.9, (4, 0): 0.9, (4, 4): 0.1}
    learner = Learner(2, np.random.default_rng(0))
    learner.remember([Example(list(corner), target) for corner, target in corners.items()], 4)
    learner.standardise()
    learner.fit(batches=600, rate=0.01)
    network = Network(*learner.whole_weights())
    for corner, target in corners.items():
        chance = 1 / (1 + math.exp(-network.log_odds(corner) / UNIT))
        assert chance == pytest.approx(target, abs=0.05)


def test_a_fit_runs_from_nothing_and_can_be_repeated(monkeypatch):
    monkeypatch.setattr(fit_coach, "GENERATIONS", 2)
    first, second = (fit_coach.fit(CANFIELD, scale=0.003) for _ in range(2))
    assert first == second
    assert first != fit_coach.fit(CANFIELD, scale=0.001)


def test_calibration_recovers_a_known_curve():
    random = Random(0)
    log_odds = [random.uniform(-3, 3) for _ in range(5000)]
    wins = [random.random() < 1 / (1 + math.exp(-(1.5 * each + 0.5))) for each in log_odds]
    assert platt_scaling(log_odds, wins) == pytest.approx((1.5, 0.5), abs=0.1)
