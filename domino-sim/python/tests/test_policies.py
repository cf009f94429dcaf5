"""Functions as opponents and partners."""

import gymnasium
import numpy as np
import pytest

import domino_env


def first_legal(observations, masks):
    return masks.argmax(axis=1)


def test_a_function_sees_what_a_learner_in_its_seat_would():
    seen = []

    def opponent(observations, masks):
        seen.extend(observations)
        return first_legal(observations, masks)

    env = domino_env.make("all-fives", opponent=opponent)
    _, info = env.reset(seed=3)
    home, ended = info["seat"], False
    while not ended:
        _, _, ended, _, info = env.step(info["action_mask"].argmax())

    both = domino_env.make("all-fives", opponent=None)
    observation, own = both.reset(seed=3)
    expected, ended = [], False
    while not ended:
        expected += [observation] if own["seat"] != home else []
        observation, _, ended, _, own = both.step(own["action_mask"].argmax())
    assert len(seen) > 20 and np.array_equal(seen, expected)
    assert (info["rewards"] == own["rewards"]).all()


def test_a_function_is_called_for_all_waiting_games_at_once():
    sizes = []

    def opponent(observations, masks):
        assert (masks.sum(axis=1) >= 2).all()
        sizes.append(len(masks))
        return first_legal(observations, masks)

    env = domino_env.make_vec(opponent=opponent, num_envs=500)
    env.reset(seed=0)
    sizes.clear()
    env.step(env.action_space.sample())
    assert sizes[0] > 250 and len(sizes) < 12


def test_partner_and_opponent_each_get_their_own_seats():
    hands = {"learner": [], "opponent": [], "partner": []}

    def player(role):
        def policy(observations, masks):
            hands[role].extend(env.encoding.split(observations)["hand"] > 0)
            return first_legal(observations, masks)

        return policy

    rules = "partnership:target=0"
    env = domino_env.make(
        rules, player("opponent"), partner=player("partner"), state=True
    )
    observation, info = env.reset(seed=1)
    dealt = info["state"][len(observation) :].reshape(5, 28) > 0
    for seen in hands.values():
        seen.clear()
    while not env.step(env.action_space.sample())[2]:
        pass
    assert np.any(hands["partner"]) and not np.any(hands["partner"] & ~dealt[2])
    theirs = dealt[1] | dealt[3]
    assert np.any(hands["opponent"]) and not np.any(hands["opponent"] & ~theirs)


@pytest.mark.parametrize(
    "answer, error, message",
    [
        (lambda masks: masks.argmin(axis=1), ValueError, "opponent's action . is not"),
        (lambda masks: masks.argmax(axis=1) - 58, ValueError, "opponent's action -"),
        (lambda masks: 0, ValueError, "opponent's actions must have the shape"),
        (lambda masks: masks.mean(axis=1), TypeError, "opponent's actions must be int"),
        (lambda masks: {}["its own"], KeyError, "its own"),
    ],
)
def test_a_broken_function_is_named_and_its_turn_is_not_the_learners(
    answer, error, message
):
    answers = [lambda masks: masks.argmax(axis=1)]
    env = domino_env.make_vec(
        "draw", lambda _, masks: answers[-1](masks), 16, illegal="lose"
    )
    first, _ = env.reset(seed=0)
    answers.append(answer)
    with pytest.raises(error, match=message):
        env.step(env.action_space.sample())
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(env.action_space.sample())
    answers.pop()
    assert (env.reset(seed=0)[0] == first).all()


def test_a_network_from_a_file_plays_under_its_own_rules(tmp_path):
    java, rules, file = domino_env.java_class, "block:hand=3", tmp_path / "mine.net"
    out = java("java.io.FileOutputStream")(str(file))
    parsed = java("games.domino.core.Rules").parse(rules)
    java("games.domino.core.player.Players").train(parsed, 1, 1e-5, lambda _: None, out)
    out.close()

    env = domino_env.make_vec(rules, opponent=f"learned:file={file}", num_envs=8)
    _, info = env.reset(seed=1)
    ended = 0
    for _ in range(10):
        _, _, terminated, _, info = env.step(info["action_mask"].argmax(axis=1))
        ended += terminated.sum()
    assert ended >= 8
    with pytest.raises(ValueError, match="trained for block:hand=3, not for draw"):
        domino_env.make("draw", opponent=f"learned:file={file}")
