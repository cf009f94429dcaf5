import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode, SyncVectorEnv
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import domino_env

PRESETS = [
    str(rules) for rules in domino_env.java_class("games.domino.core.Rules").presets()
]
PLAYERS = [
    str(provider.name())
    for provider in domino_env.java_class("games.domino.core.player.Players").builtIn()
]


@pytest.mark.parametrize("rules", PRESETS)
def test_the_checker_passes_without_a_warning(rules):
    check_env(domino_env.make(rules, illegal="lose"))


@pytest.mark.parametrize("rules", PRESETS)
def test_a_batch_is_what_gymnasium_makes_of_single_games(rules):
    ours = domino_env.make_vec(rules, opponent="random", num_envs=3)
    theirs = SyncVectorEnv([lambda: domino_env.make(rules, opponent="random")] * 3)
    assert ours.metadata["autoreset_mode"] == AutoresetMode.NEXT_STEP
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space

    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    ours.action_space.seed(0)
    endings = 0
    while endings < 4:
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        endings += result[2].sum()
    for seed in None, [9, None, 2**64 - 1]:
        assert data_equivalence(ours.reset(seed=seed), theirs.reset(seed=seed))


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
@pytest.mark.parametrize(
    "options",
    [
        {"rules": "block:hand=3"},
        {"illegal": "lose", "reward": "points", "state": True},
        {"opponent": lambda observations, masks: masks.argmax(axis=1), "state": True},
    ],
)
def test_every_option_is_what_gymnasium_makes_of_single_games(mode, options):
    ours = domino_env.make_vec(num_envs=4, autoreset_mode=mode, **options)
    singles = [lambda: domino_env.make(**options)] * 4
    theirs = SyncVectorEnv(singles, autoreset_mode=mode)
    assert ours.metadata["autoreset_mode"] == mode
    assert data_equivalence(ours.reset(seed=5), theirs.reset(seed=5), exact=True)
    ours.action_space.seed(0)
    endings = 0
    for step in range(40):
        assert (ours.action_masks() == theirs.call("action_masks")).all()
        actions = ours.action_space.sample()
        if "illegal" in options:
            actions[step % 4] = step
        result = ours.step(actions)
        assert data_equivalence(result, theirs.step(actions), exact=True)
        endings += result[2].sum()
    assert endings > 10


def test_without_autoreset_an_ended_game_waits():
    env = domino_env.make_vec(num_envs=2, autoreset_mode="Disabled")
    env.reset(seed=0)
    while not (ended := env.step(env.action_space.sample())[2]).any():
        pass
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(env.action_space.sample())
    env.reset(options={"reset_mask": ended})
    env.step(env.action_space.sample())


def test_masks_are_found_through_wrappers():
    env = gymnasium.make("Domino-v1")
    _, info = env.reset(seed=0)
    masks = env.get_wrapper_attr("action_masks")()
    assert masks.dtype == np.bool_
    assert masks.tolist() == info["action_mask"].tolist()


@pytest.mark.parametrize("reward, loss", [("win", -1), ("points", -168)])
def test_an_illegal_action_may_lose_that_game_alone(reward, loss):
    env = domino_env.make_vec(num_envs=4, illegal="lose", reward=reward)
    twin = domino_env.make_vec(num_envs=4)
    env.reset(seed=0)
    twin.reset(seed=0)
    legal = env.action_space.sample()
    actions = [legal[0], 56, -1, 2**32 + legal[3]]
    observations, rewards, ended, _, _ = env.step(actions)
    assert rewards.tolist() == [0, loss, loss, loss]
    assert ended.tolist() == [False, True, True, True]
    assert (observations[0] == twin.step(legal)[0][0]).all()


def test_the_reward_may_be_the_lead_in_points():
    env = domino_env.make("all-fives", reward="points")
    env.reset(seed=0)
    ended = False
    while not ended:
        _, reward, ended, _, info = env.step(env.action_space.sample())
    scores = list(env.view().scores())
    assert reward == scores[info["seat"]] - scores[1 - info["seat"]] != 0


def test_the_state_adds_the_hidden_tiles_and_leaves_the_observation_alone():
    env = domino_env.make("draw:players=3", state=True)
    observation, info = env.reset(seed=2)
    plain, plain_info = domino_env.make("draw:players=3").reset(seed=2)
    assert (observation == plain).all() and "state" not in plain_info
    assert info["state"] in env.state_space

    seen, hidden = np.split(info["state"], [len(observation)])
    own, *others, boneyard = hidden.reshape(4, 28)
    parts = env.encoding.split(observation)
    assert (seen == observation).all()
    assert (own == parts["hand"]).all()
    assert (sum(others) + (boneyard > 0) == parts["unseen"]).all()


@pytest.mark.parametrize("opponent", PLAYERS + ["expert:samples=5", "level:n=2"])
def test_every_built_in_player_is_an_opponent(opponent):
    env = domino_env.make("block", opponent=opponent)
    env.reset(seed=1)
    ended = False
    while not ended:
        _, reward, ended, _, info = env.step(env.action_space.sample())
    assert info["rewards"][info["seat"]] == reward == -info["rewards"][1 - info["seat"]]


def test_gymnasiums_own_functions_and_wrappers_work():
    batch = gymnasium.make_vec("Domino-v1", num_envs=8, rules="block", render_mode=None)
    env = DictInfoToList(RecordEpisodeStatistics(batch))
    env.reset(seed=0)
    returns = set()
    for _ in range(50):
        infos = env.step(env.action_space.sample())[4]
        returns |= {info["episode"]["r"] for info in infos if "episode" in info}
    assert {-1, 1} <= returns <= {-1, 0, 1}

    single = gymnasium.make("Domino-v1", rules="block", render_mode=None)
    _, info = single.reset(seed=0)
    assert info["action_mask"][single.action_space.sample(info["action_mask"])]


def test_self_play_rewards_the_seat_that_moved():
    env = domino_env.make_vec("draw", opponent=None, num_envs=64)
    _, info = env.reset(seed=0)
    results = set()
    for _ in range(40):
        movers = info["seat"]
        _, rewards, ended, _, info = env.step(env.action_space.sample())
        assert (rewards == info["rewards"][np.arange(64), movers]).all()
        assert not info["rewards"].sum(axis=1).any()
        results |= set(zip(movers[ended], rewards[ended]))
    assert results >= {(0, 1), (0, -1), (1, 1), (1, -1)}


def test_a_partner_takes_the_seat_opposite():
    env = domino_env.make("partnership", partner="tracker")
    seats = {env.reset(seed=0)[1]["seat"]}
    seats |= {env.step(env.action_space.sample())[4]["seat"] for _ in range(5)}
    assert len(seats) == 1


def test_without_a_seed_games_differ():
    first, second = (domino_env.make_vec(num_envs=4).reset()[0] for _ in range(2))
    assert len(np.unique(np.concatenate([first, second]), axis=0)) == 8


def test_a_reset_mask_leaves_the_other_games_alone():
    env = domino_env.make_vec(num_envs=2)
    before, _ = env.reset(seed=0)
    after, _ = env.reset(options={"reset_mask": np.array([False, True])})
    assert (before != after).any(axis=1).tolist() == [False, True]


def test_samples_are_spread_evenly_over_the_legal_actions():
    env = domino_env.make_vec("all-fives", opponent=None, num_envs=2)
    mask = env.reset(seed=0)[1]["action_mask"][1]
    env.action_space.seed(0)
    picks = [env.action_space.sample()[1] for _ in range(1800)]
    counts = np.bincount(picks, minlength=len(mask))
    assert mask.sum() == 9
    assert np.allclose(counts, 200.0 * mask, rtol=0.25)


def test_an_illegal_action_is_named_and_changes_nothing():
    env, twin = (domino_env.make_vec(num_envs=4) for _ in range(2))
    env.reset(seed=0)
    twin.reset(seed=0)
    legal = env.action_space.sample()
    for illegal in 56, -1, 2**32 + legal[2]:
        actions = legal.copy()
        actions[2] = illegal
        with pytest.raises(ValueError, match=f"environment 2: action {illegal} is not"):
            env.step(actions)
    assert data_equivalence(env.step(legal), twin.step(legal), exact=True)


def test_a_single_game_refuses_every_illegal_action_and_a_step_past_the_end():
    env = domino_env.make()
    _, info = env.reset(seed=0)
    for illegal in np.flatnonzero(info["action_mask"] == 0):
        with pytest.raises(ValueError, match=f"environment 0: action {illegal} is not"):
            env.step(illegal)
    while not env.step(env.action_space.sample())[2]:
        pass
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(57)


@pytest.mark.parametrize(
    "arguments, message",
    [
        ({"rules": "drow"}, "drow"),
        ({"opponent": "nobody"}, "nobody"),
        ({"opponent": "expert:samples=0"}, "samples"),
        ({"partner": "random"}, "no teams"),
        ({"partner": lambda observations, masks: 0}, "no teams"),
        ({"num_envs": 0}, "at least 1"),
        ({"illegal": "loose"}, "illegal must be 'raise' or 'lose'"),
        ({"reward": "pips"}, "reward must be 'win' or 'points'"),
        ({"autoreset_mode": "same"}, "autoreset_mode must be .*SameStep"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        domino_env.make_vec(**arguments)


@pytest.mark.parametrize(
    "name, value",
    [
        ("rules", None),
        ("rules", domino_env.java_class("games.domino.core.Rules").draw()),
        ("opponent", 64),
        ("partner", ["tracker"]),
        ("num_envs", "64"),
        ("render_mode", "human"),
    ],
)
def test_arguments_of_another_type_are_named(name, value):
    with pytest.raises(TypeError, match=f"^{name} must be"):
        domino_env.DominoVectorEnv(**{name: value})


@pytest.mark.parametrize("name", ["make", "make_vec", "DominoEnv", "DominoVectorEnv"])
def test_a_number_in_the_opponents_place_is_named(name):
    with pytest.raises(TypeError, match="opponent must be a string"):
        getattr(domino_env, name)("draw", 64)


def test_a_stale_sample_is_refused_even_straight_after_a_reset():
    env = domino_env.make()
    env.reset(seed=0)
    env.action_space.seed(0)
    stale = env.action_space.sample()
    assert not env.step(stale)[4]["action_mask"][stale]
    with pytest.raises(ValueError, match=f"action {stale} is not legal"):
        env.step(stale)
    assert not env.reset(seed=1)[1]["action_mask"][stale]
    with pytest.raises(ValueError, match=f"action {stale} is not legal"):
        env.step(stale)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickle.dumps])
def test_an_environment_says_why_it_cannot_be_copied(duplicate):
    for env in domino_env.make(), domino_env.make_vec():
        with pytest.raises(TypeError, match="cannot be copied or pickled"):
            duplicate(env)


def test_an_encoding_can_be_pickled():
    env = domino_env.make("draw:players=3")
    observation, _ = env.reset(seed=0)
    encoding = pickle.loads(pickle.dumps(env.encoding))
    assert (encoding.observation(env.view()) == observation).all()


def test_bad_calls_are_explained():
    env = domino_env.make_vec(num_envs=2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(env.action_space.sample())
    with pytest.raises(ValueError, match="2 seeds"):
        env.reset(seed=[1])
    with pytest.raises(ValueError, match="deal"):
        env.reset(options={"deal": 1})
    env.reset()
    with pytest.raises(ValueError, match="shape"):
        env.step([1])
    with pytest.raises(TypeError, match="integers"):
        env.step([1.0, 2.0])


def test_the_encoding_gives_what_the_environment_does():
    env = domino_env.make_vec("mexican-train", num_envs=2)
    observations, info = env.reset(seed=0)
    encoding, view = env.encoding, env.view(1)

    assert (encoding.observation(view) == observations[1]).all()
    assert (encoding.mask(view) == info["action_mask"][1]).all()
    for move in view.legalMoves():
        assert encoding.move(view, encoding.action(view, move)) == str(move)
    parts = encoding.split(observations)
    assert parts["played"].shape == (2, 4, 91)
    assert parts["hand"][1].sum() == view.hand().size()
