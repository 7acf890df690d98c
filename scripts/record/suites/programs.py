"""Small programs in the style of PyTorch's users. test/models/programs.ts ports each line by line."""

import copy
import math

import torch
import torch.nn.functional as F
from torch import nn
from torch.distributions import Beta, Independent, Normal, kl_divergence
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn, update_bn
from torch.utils.data import DataLoader, Dataset, TensorDataset, WeightedRandomSampler, random_split

from encoding import encode


def policy_gradient():
    class Agent(nn.Module):
        def __init__(self):
            super().__init__()
            self.actor = nn.Sequential(nn.Linear(4, 16), nn.Tanh(), nn.Linear(16, 2))
            self.critic = nn.Sequential(nn.Linear(4, 16), nn.Tanh(), nn.Linear(16, 1))
            self.log_std = nn.Parameter(torch.zeros(1, 2))

        def forward(self, x):
            mean = self.actor(x)
            return Independent(Normal(mean, self.log_std.expand_as(mean).exp()), 1), self.critic(x).squeeze(-1)

    agent = Agent()
    for m in agent.modules():
        if isinstance(m, nn.Linear):
            nn.init.orthogonal_(m.weight, math.sqrt(2))
            nn.init.constant_(m.bias, 0)
    optimizer = torch.optim.Adam(agent.parameters(), lr=3e-3, eps=1e-5)
    obs, done = torch.randn(24, 4), torch.rand(24) < 0.2
    with torch.no_grad():
        old, values = agent(obs)
        actions = old.sample()
        old_log_probs = old.log_prob(actions)
        rewards = -((actions - obs[:, :2]) ** 2).sum(1)
        advantages, last = torch.zeros_like(rewards), torch.tensor(0.0)
        for t in reversed(range(23)):
            alive = 1.0 - done[t].float()
            delta = rewards[t] + 0.99 * values[t + 1] * alive - values[t]
            advantages[t] = last = delta + 0.94 * alive * last
        returns = advantages + values
    losses = []
    for batch in torch.randperm(24).split(8):
        policy, value = agent(obs[batch])
        ratio = (policy.log_prob(actions[batch]) - old_log_probs[batch]).exp()
        gain = (advantages[batch] - advantages.mean()) / (advantages.std() + 1e-8)
        loss = torch.max(-gain * ratio, -gain * ratio.clamp(0.8, 1.2)).mean()
        loss = loss + 0.5 * F.mse_loss(value, returns[batch]) - 0.01 * policy.entropy().mean()
        optimizer.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(agent.parameters(), 0.5)
        optimizer.step()
        losses.append(loss.detach())
    return {"losses": torch.stack(losses), "drift": kl_divergence(old, agent(obs)[0]).detach()}


def q_learning():
    net = nn.Sequential(nn.Linear(3, 8), nn.ReLU(), nn.Linear(8, 2))
    target = copy.deepcopy(net)
    optimizer = torch.optim.RMSprop(net.parameters(), lr=1e-3)
    states = torch.FloatTensor([[0.1, 0, 1], [1, 0.5, -1], [0, 2, 0.3], [-1, 1, 1]])
    actions = torch.LongTensor([0, 1, 1, 0]).unsqueeze(1)
    goes_on = torch.BoolTensor([True, True, False, True])
    for _ in range(3):
        future = torch.zeros(4)
        future[goes_on] = target(states.roll(-1, 0)[goes_on]).max(1).values.detach()
        loss = F.smooth_l1_loss(net(states).gather(1, actions), (1 + 0.9 * future).unsqueeze(1))
        net.zero_grad()
        loss.backward()
        for p in net.parameters():
            p.grad.data.clamp_(-1, 1)
        optimizer.step()
        for slow, fast in zip(target.parameters(), net.parameters()):
            slow.data.copy_(0.9 * slow.data + 0.1 * fast.data)
    return {"target": target.state_dict(), "choices": net(states).argmax(dim=1).tolist()}


def adversarial():
    def init(m):
        if "Conv" in m.__class__.__name__:
            m.weight.data.normal_(0.0, 0.2)

    G = nn.Sequential(
        nn.ConvTranspose2d(5, 4, 4, 1, 0, bias=False), nn.BatchNorm2d(4), nn.ReLU(True),
        nn.ConvTranspose2d(4, 1, 4, 2, 1), nn.Tanh(),
    ).apply(init)  # fmt: skip
    D = nn.Sequential(nn.Conv2d(1, 4, 4, 2, 1), nn.LeakyReLU(0.2, inplace=True), nn.Conv2d(4, 1, 4)).apply(init)
    opt_g, opt_d = (torch.optim.Adam(net.parameters(), lr=2e-4, betas=(0.5, 0.999)) for net in (G, D))
    criterion, losses = nn.BCEWithLogitsLoss(), []
    for _ in range(2):
        real, label = torch.rand(6, 1, 8, 8) * 2 - 1, torch.full((6,), 1.0)
        fake = G(torch.randn(6, 5, 1, 1))
        mixed = torch.lerp(real, fake.detach(), torch.rand(6, 1, 1, 1)).requires_grad_(True)
        score = D(mixed)
        (slope,) = torch.autograd.grad(score, mixed, grad_outputs=torch.ones_like(score), create_graph=True)
        penalty = ((slope.view(6, -1).norm(2, dim=1) - 1) ** 2).mean()
        loss_d = criterion(D(real).view(-1), label) + criterion(D(fake.detach()).view(-1), 1 - label) + penalty
        opt_d.zero_grad()
        loss_d.backward()
        opt_d.step()
        loss_g = criterion(D(fake).view(-1), label)
        opt_g.zero_grad()
        loss_g.backward()
        opt_g.step()
        losses += [loss_d.item(), loss_g.item()]
    return {"losses": torch.tensor(losses)}


def residual_classifier():
    class Block(nn.Module):
        def __init__(self, channels):
            super().__init__()
            self.conv = nn.Conv2d(channels, channels, kernel_size=3, padding=1, bias=False)
            self.bn = nn.BatchNorm2d(channels)

        def forward(self, x):
            out = self.bn(self.conv(x))
            out += x
            return F.relu(out)

    net = nn.Sequential(*[Block(3) for _ in range(2)], nn.AdaptiveAvgPool2d((1, 1)), nn.Flatten(), nn.Linear(3, 4))
    data = TensorDataset(torch.randn(30, 3, 6, 6), torch.randint(4, (30,)))
    train, held = random_split(data, [0.8, 0.2], generator=torch.Generator().manual_seed(42))
    loader = DataLoader(train, batch_size=8, shuffle=True, drop_last=True)
    groups = [
        {"params": [p for p in net.parameters() if p.ndim > 1], "weight_decay": 5e-4},
        {"params": [p for p in net.parameters() if p.ndim <= 1]},
    ]
    optimizer = torch.optim.SGD(groups, lr=0.1, momentum=0.9, nesterov=True)
    scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min(1, (step + 1) / 2))
    criterion = nn.CrossEntropyLoss(label_smoothing=0.1)
    swa = AveragedModel(net)
    ema = AveragedModel(net, multi_avg_fn=get_ema_multi_avg_fn(0.9), use_buffers=True)
    for x, y in loader:
        x = F.pad(x.flip(-1), (1, 1, 1, 1), mode="reflect")[..., 2:, :-2]
        lam, order = Beta(0.4, 0.4).sample().item(), torch.randperm(x.size(0))
        logits = net(lam * x + (1 - lam) * x[order])
        loss = lam * criterion(logits, y) + (1 - lam) * criterion(logits, y[order])
        optimizer.zero_grad(set_to_none=True)
        loss.backward()
        optimizer.step()
        scheduler.step()
        swa.update_parameters(net)
        ema.update_parameters(net)
    update_bn(loader, swa)
    x, y = next(iter(DataLoader(held, batch_size=len(held))))
    with torch.inference_mode():
        _, best = swa.eval()(x).topk(2, 1, True, True)
    hits = best.t().eq(y.view(1, -1).expand_as(best.t()))
    confusion = torch.bincount(4 * y + best[:, 0], minlength=16).reshape(4, 4)
    return {"swa": swa.state_dict(), "ema": ema.state_dict(), "hits": hits.float().mean(1), "confusion": confusion}


def diffusion():
    betas = torch.linspace(1e-4, 0.2, 10)
    kept = torch.cumprod(1 - betas, dim=0)
    kept_before = F.pad(kept[:-1], (1, 0), value=1.0)
    net = nn.Sequential(nn.Linear(2 + 8, 16), nn.GELU(approximate="tanh"), nn.LayerNorm(16), nn.Linear(16, 2))

    def predict(x, t):
        angles = t[:, None].float() * torch.exp(-math.log(10000) * torch.arange(4) / 4)[None]
        return net(torch.cat([x, angles.sin(), angles.cos()], dim=-1))

    optimizer = torch.optim.AdamW(net.parameters())
    for _ in range(3):
        x, t = torch.randn(8, 2).sign(), torch.randint(0, 10, (8,)).long()
        noise, share = torch.randn_like(x), kept.gather(-1, t).reshape(-1, 1)
        F.mse_loss(predict(share.sqrt() * x + (1 - share).sqrt() * noise, t), noise).backward()
        optimizer.step()
        optimizer.zero_grad()
    x = torch.randn(3, 2)
    with torch.no_grad():
        for i in range(9, -1, -1):
            noise = predict(x, torch.full((3,), i, dtype=torch.long))
            x = torch.rsqrt(1 - betas[i]) * (x - betas[i] / (1 - kept[i]).sqrt() * noise)
            x = x + (betas[i] * (1 - kept_before[i]) / (1 - kept[i])).sqrt() * torch.randn_like(x)
    return {"samples": x}


def text_classifier():
    class Reviews(Dataset):
        rows = [("good fun", 1), ("dull and far too long", 0), ("not good", 0), ("dull", 0), ("long but fun", 1)]
        vocabulary = sorted({word for text, _ in rows for word in text.split()})

        def __len__(self):
            return len(self.rows)

        def __getitem__(self, i):
            text, label = self.rows[i]
            return {"ids": torch.tensor([self.vocabulary.index(w) + 1 for w in text.split()]), "label": label}

    def collate(batch):
        ids = nn.utils.rnn.pad_sequence([row["ids"] for row in batch], batch_first=True)
        return ids, torch.tensor([row["label"] for row in batch], dtype=torch.float)

    data = Reviews()
    embed = nn.Embedding(len(data.vocabulary) + 1, 6, padding_idx=0)
    attend, head = nn.Linear(6, 1, bias=False), nn.Linear(6, 1)
    optimizer = torch.optim.Adagrad([*embed.parameters(), *attend.parameters(), *head.parameters()], lr=0.1)
    sampler = WeightedRandomSampler([3, 2, 2, 2, 3], num_samples=9)
    losses = []
    for ids, labels in DataLoader(data, batch_size=3, sampler=sampler, collate_fn=collate):
        words = F.dropout(embed(ids), 0.1)
        scores = attend(words).squeeze(2).masked_fill(ids == 0, float("-inf"))
        logits = head(torch.einsum("bt,btd->bd", scores.softmax(dim=1), words)).squeeze()
        loss = F.binary_cross_entropy_with_logits(logits, labels, pos_weight=torch.tensor([1.5]))
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return {"losses": torch.tensor(losses), "words": embed.weight.detach()}


def cases():
    for program in (policy_gradient, q_learning, adversarial, residual_classifier, diffusion, text_classifier):
        torch.manual_seed(0)
        yield {"program": program.__name__, "result": encode(program()), "next_draw": torch.rand(()).item()}
