"""The LSTM: training five models, and one model's grid of 7 contrasts and 11 noise levels.

srn's time includes starting the program, reading the images and storing the results. The peer is
given its images as a tensor. Its LSTM is written out, since torch.nn.LSTM has neither ReLU nor the
hard sigmoid. Like srn, it projects a still image once for all steps.
"""

import gzip
import json
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from benchmarks.race import Contender, srn

UNITS, STEPS, EPOCHS, BATCH, MODELS = 20, 5, 3, 128, 5
CONTRASTS = (1, 0.4, 0.25, 0.2, 0.15, 0.1, 0.05)
LEVELS = (0, 0.025, 0.05, 0.075, 0.1, 0.125, 0.15, 0.2, 0.25, 0.3, 0.35)
# The fastest of 64 to 1024.
CHUNK = 256
TENSORS = ("drive", "recurrent", "bias", "readout", "readout_bias")

Weights = list[Tensor]


def compiled(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    result: Callable[..., Tensor] = torch.compile(
        function, dynamic=False, options={"cpp_wrapper": True}
    )
    return result


def unpack(data: Path, folder: Path) -> None:
    for path in data.glob("*-ubyte*"):
        packed = path.read_bytes()
        plain = gzip.decompress(packed) if path.suffix == ".gz" else packed
        (folder / path.name.removesuffix(".gz")).write_bytes(plain)


def read_part(folder: Path, part: str) -> tuple[Tensor, Tensor]:
    """With a tenth more images that are black."""
    labels = np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8)
    pixels = np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16)
    images = torch.from_numpy(pixels.reshape(len(labels), -1)) / 255
    black = len(labels) // 10
    return (
        functional.pad(images, (0, 0, 0, black)),
        functional.pad(torch.from_numpy(labels).long(), (0, black), value=10),
    )


def logits_of(weights: Weights, drives: list[Tensor]) -> Tensor:
    _, recurrent, _, readout, readout_bias = weights
    c = h = drives[0]
    for step, drive in enumerate(drives):
        z = torch.addmm(drive, h, recurrent.T) if step else drive
        candidate, gates = z.split([UNITS, 3 * UNITS], 1)
        opened, forget, output = functional.hardtanh(gates * 0.2 + 0.5, 0, 1).chunk(3, 1)
        c = (
            torch.addcmul(forget * c, opened, candidate.relu())
            if step
            else opened * candidate.relu()
        )
        h = output * c.relu()
    return functional.linear(h, readout, readout_bias)


def still_logits(weights: Weights, images: Tensor) -> Tensor:
    return logits_of(weights, [functional.linear(images, weights[0], weights[2])] * STEPS)


def loss_of(weights: Weights, images: Tensor, labels: Tensor) -> Tensor:
    return functional.cross_entropy(still_logits(weights, images), labels)


def train(images: Tensor, labels: Tensor, seed: int, loss: Callable[..., Tensor]) -> Weights:
    torch.manual_seed(seed)
    bias = torch.zeros(4 * UNITS)
    bias[2 * UNITS : 3 * UNITS] = 1
    weights = [
        torch.nn.init.xavier_uniform_(torch.empty(4 * UNITS, images.shape[1])),
        torch.nn.init.orthogonal_(torch.empty(4 * UNITS, UNITS)),
        bias,
        torch.nn.init.xavier_uniform_(torch.empty(11, UNITS)),
        torch.zeros(11),
    ]
    adam = torch.optim.Adam([w.requires_grad_() for w in weights], 3e-4, eps=1e-7, fused=True)
    for _ in range(EPOCHS):
        for batch in torch.randperm(len(labels)).split(BATCH):
            adam.zero_grad()
            loss(weights, images.index_select(0, batch), labels[batch]).backward()
            torch.nn.utils.clip_grad_value_(weights, 0.5, foreach=True)
            adam.step()
    return [w.detach() for w in weights]


def noisy_pixels(images: Tensor, noise: Tensor, contrast: Tensor, level: Tensor) -> Tensor:
    return torch.addcmul(images * contrast, noise, level).clamp_(0, 1)


def noisy_classifier(weights: Weights, is_compiled: bool) -> Callable[..., Tensor]:
    def rest(drives: Tensor) -> Tensor:
        return logits_of(weights, list(drives.unbind()))

    first, last = (compiled(noisy_pixels), compiled(rest)) if is_compiled else (noisy_pixels, rest)
    # oneDNN's product is faster here than that of MKL, which is the default.
    packed = torch.ops.mkldnn._reorder_linear_weight(weights[0], STEPS * CHUNK)
    product = torch.ops.mkldnn._linear_pointwise
    return lambda *scene: last(product(first(*scene), packed, weights[2], "none", [], ""))


def grid(weights: Weights, images: Tensor, labels: Tensor, logits: Callable[..., Tensor]) -> Tensor:
    """Accuracy for each contrast and level. As in srn, all share one draw of the noise."""
    correct = torch.zeros(len(CONTRASTS), len(LEVELS))
    contrasts, levels = torch.tensor(CONTRASTS), torch.tensor(LEVELS)
    for own, truth in zip(images.split(CHUNK), labels.split(CHUNK), strict=True):
        noise = torch.rand(STEPS, *own.shape)
        for row, contrast in enumerate(contrasts):
            correct[row, 0] += (still_logits(weights, own * contrast).argmax(1) == truth).sum()
            for column in range(1, len(LEVELS)):
                answers = logits(own, noise, contrast, levels[column]).argmax(1)
                correct[row, column] += (answers == truth).sum()
    return correct / len(labels)


def read_model(file: bytes) -> Weights:
    start = 8 + int.from_bytes(file[:8], "little")
    header = json.loads(file[8:start])
    spans = [(header[name]["data_offsets"], header[name]["shape"]) for name in TENSORS]
    return [
        torch.frombuffer(bytearray(file[start + begin : start + end]), dtype=torch.float32).view(
            shape
        )
        for (begin, end), shape in spans
    ]


class Digits:
    def __init__(self, data: Path, folder: Path) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        unpack(data, folder)
        self.folder = folder
        self.test = read_part(folder, "t10k")
        self.peer = f"PyTorch {torch.__version__.split('+')[0]}"
        self.model = folder / "model.safetensors"
        self.clean = folder / "clean.ini"
        self.clean.write_text("[study]\ndatapath = lstm\n", encoding="utf-8")

    def sweep(self, *arguments: object) -> list[float]:
        with tempfile.TemporaryDirectory() as out:
            result = srn("sweep", *arguments, "--data", self.folder, "--threads", 1, "--out", out)
            if not self.model.exists():
                with closing(sqlite3.connect(result["store"])) as store:
                    self.model.write_bytes(store.execute("SELECT file FROM models").fetchone()[0])
        return [cell["accuracy"] for cell in result["cells"]]

    def training(self) -> list[Contender]:
        images, labels = read_part(self.folder, "train")

        def ours() -> str:
            return f"accuracy {self.sweep(self.clean, '--trials', MODELS)[0]:.3f}"

        def theirs(loss: Callable[..., Tensor]) -> str:
            models = [train(images, labels, seed, loss) for seed in range(MODELS)]
            answers = torch.stack([still_logits(own, self.test[0]).argmax(1) for own in models])
            return f"accuracy {(answers == self.test[1]).float().mean():.3f}"

        return [
            Contender("srn", MODELS, ours),
            Contender(f"{self.peer}, compiled", MODELS, partial(theirs, compiled(loss_of))),
            Contender(f"{self.peer}, eager", MODELS, partial(theirs, loss_of)),
        ]

    def noise_grid(self) -> list[Contender]:
        """Call it after a turn of training, which leaves the model."""
        weights = read_model(self.model.read_bytes())
        points, faint = len(CONTRASTS) * len(LEVELS), CONTRASTS.index(0.2)

        def ours() -> str:
            accuracies = np.reshape(
                self.sweep("digits-grid", "--model", self.model), (-1, len(LEVELS))
            )
            return f"best at 0.2: {accuracies[faint].max():.2f}"

        def theirs(logits: Callable[..., Tensor]) -> str:
            with torch.inference_mode():
                return f"best at 0.2: {grid(weights, *self.test, logits)[faint].max():.2f}"

        return [
            Contender("srn, 16 bits", points, ours),
            Contender(
                f"{self.peer}, compiled", points, partial(theirs, noisy_classifier(weights, True))
            ),
            Contender(
                f"{self.peer}, eager", points, partial(theirs, noisy_classifier(weights, False))
            ),
        ]
