"""Learns the game `draw` with PPO from Stable-Baselines3, and plays it as a bot.

    python ppo.py train policy.txt
    domino run "exec:python ppo.py play policy.txt" heaviest --games 10000
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.policies import ActorCriticPolicy
from torch import Tensor, nn

import domino_env

ENCODING = domino_env.Encoding("draw")
INPUTS, HIDDEN, ACTIONS = ENCODING.observation_size, 64, ENCODING.action_count


def network(outputs: int) -> nn.Module:
    return nn.Sequential(
        nn.Linear(INPUTS, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, outputs)
    )


def environment() -> gymnasium.Env[Any, Any]:
    """Plain PPO knows no masks, so the mask rides at the end of the observation."""
    env = domino_env.make("draw", opponent="heaviest")
    return gymnasium.wrappers.TransformObservation(
        env,
        lambda observation: np.concatenate([observation, env.action_masks()]),
        gymnasium.spaces.Box(0, 1, (INPUTS + ACTIONS,)),
    )


class MaskedNetworks(nn.Module):
    latent_dim_pi, latent_dim_vf = ACTIONS, 1

    def __init__(self) -> None:
        super().__init__()
        self.actor, self.critic = network(ACTIONS), network(1)

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        return self.forward_actor(inputs), self.forward_critic(inputs)

    def forward_actor(self, inputs: Tensor) -> Tensor:
        return torch.where(inputs[:, INPUTS:] > 0, self.actor(inputs[:, :INPUTS]), -1e8)

    def forward_critic(self, inputs: Tensor) -> Tensor:
        return torch.as_tensor(self.critic(inputs[:, :INPUTS]))


class MaskedPolicy(ActorCriticPolicy):
    def _build(self, lr_schedule: Any) -> None:
        self.mlp_extractor = MaskedNetworks()
        self.action_net = self.value_net = nn.Identity()
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1))


def train(file: str, steps: int) -> None:
    model = PPO(
        MaskedPolicy,
        make_vec_env(environment, n_envs=128, seed=0),
        learning_rate=lambda left: 0.003 * left,
        n_steps=64,
        batch_size=1024,
        n_epochs=2,
        gamma=1,
        stats_window_size=4000,
        seed=0,
        verbose=1,
    )
    model.learn(steps, log_interval=10)
    weights = nn.utils.parameters_to_vector(
        model.policy.mlp_extractor.actor.parameters()
    )
    np.savetxt(file, weights.detach().numpy())


def play(file: str) -> None:
    actor = network(ACTIONS).requires_grad_(False)
    weights = torch.from_numpy(np.loadtxt(file, np.float32))
    nn.utils.vector_to_parameters(weights, actor.parameters())

    def policy(observation: Any, mask: Any) -> int:
        scores = actor(torch.from_numpy(observation)).numpy()
        return int(np.where(mask, scores, -np.inf).argmax())

    domino_env.serve(policy)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learns draw, or plays it as a bot.")
    parser.add_argument("command", choices=["train", "play"])
    parser.add_argument("file", help="the weights to write or read, one on each line")
    parser.add_argument("--steps", type=int, default=1_000_000)
    arguments = parser.parse_args()
    torch.set_num_threads(1)  # The networks are too small to gain from more.
    if arguments.command == "train":
        train(arguments.file, arguments.steps)
    else:
        play(arguments.file)
