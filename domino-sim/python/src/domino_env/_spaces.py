"""Action spaces whose plain samples are legal, as Gymnasium's tools take for granted."""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete
from numpy.typing import NDArray

from ._encoding import Mask


class LegalAction(Discrete[np.int64]):
    """Follows a mask that the environment keeps up to date."""

    def __init__(self, mask: Mask) -> None:
        super().__init__(len(mask))
        self._mask = mask

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None:
            mask = self._mask if self._mask.any() else None
        return super().sample(mask, probability)


class LegalActions(MultiDiscrete):
    """Follows a batch of masks that the environment keeps up to date."""

    def __init__(self, masks: Mask) -> None:
        super().__init__(np.full(len(masks), masks.shape[1]))
        self._masks = masks

    def sample(self, mask: Any = None, probability: Any = None) -> NDArray[Any]:
        if mask is not None or probability is not None or not self._masks[0].any():
            return super().sample(mask, probability)
        games, width = self._masks.shape
        legal = np.flatnonzero(self._masks.view(np.bool_))
        rows = np.arange(games + 1) * width
        starts = np.searchsorted(legal, rows)
        picks = self.np_random.integers(starts[:-1], starts[1:])
        return np.asarray(legal[picks] - rows[:-1])
