// Ports of scripts/record/suites/programs.py, line by line. They are typed, as users' would be.
import * as torch from 'typetorch';
import { nn, optim, type Tensor } from 'typetorch';

const F = nn.functional;
const { Beta, Independent, Normal, kl_divergence } = torch.distributions;
const { AveragedModel, get_ema_multi_avg_fn, update_bn } = optim.swa_utils;
const { DataLoader, Dataset, TensorDataset, WeightedRandomSampler, random_split } =
  torch.utils.data;

export function policy_gradient(): object {
  class Agent extends nn.Module {
    actor = new nn.Sequential(new nn.Linear(4, 16), new nn.Tanh(), new nn.Linear(16, 2));
    critic = new nn.Sequential(new nn.Linear(4, 16), new nn.Tanh(), new nn.Linear(16, 1));
    log_std = new nn.Parameter(torch.zeros(1, 2));

    override forward(x: Tensor): [torch.distributions.Independent, Tensor] {
      const mean = this.actor(x);
      return [
        new Independent(new Normal(mean, this.log_std.expand_as(mean).exp()), 1),
        this.critic(x).squeeze(-1),
      ];
    }
  }

  const agent = new Agent();
  for (const m of agent.modules()) {
    if (m instanceof nn.Linear) {
      nn.init.orthogonal_(m.weight, Math.sqrt(2));
      nn.init.constant_(m.bias, 0);
    }
  }
  const optimizer = new optim.Adam(agent.parameters(), { lr: 3e-3, eps: 1e-5 });
  const [obs, done] = [torch.randn(24, 4), torch.rand(24).lt(0.2)];
  const { old, actions, old_log_probs, advantages, returns } = torch.no_grad(() => {
    const [old, values] = agent(obs);
    const actions = old.sample();
    const old_log_probs = old.log_prob(actions);
    const rewards = actions.sub(obs.get(':', ':2')).pow(2).sum(1).neg();
    const advantages = torch.zeros_like(rewards);
    let last = torch.tensor(0);
    for (let t = 22; t >= 0; t--) {
      const alive = torch.sub(1, done.get(t).float());
      const delta = rewards
        .get(t)
        .add(
          values
            .get(t + 1)
            .mul(0.99)
            .mul(alive),
        )
        .sub(values.get(t));
      advantages.set([t], (last = delta.add(alive.mul(0.94).mul(last))));
    }
    return { old, actions, old_log_probs, advantages, returns: advantages.add(values) };
  });
  const losses = [];
  for (const batch of torch.randperm(24).split(8)) {
    const [policy, value] = agent(obs.get(batch));
    const ratio = policy.log_prob(actions.get(batch)).sub(old_log_probs.get(batch)).exp();
    const gain = advantages.get(batch).sub(advantages.mean()).div(advantages.std().add(1e-8));
    let loss = torch.max(gain.neg().mul(ratio), gain.neg().mul(ratio.clamp(0.8, 1.2))).mean();
    loss = loss
      .add(F.mse_loss(value, returns.get(batch)).mul(0.5))
      .sub(policy.entropy().mean().mul(0.01));
    optimizer.zero_grad();
    loss.backward();
    nn.utils.clip_grad_norm_(agent.parameters(), 0.5);
    optimizer.step();
    losses.push(loss.detach());
  }
  return { losses: torch.stack(losses), drift: kl_divergence(old, agent(obs)[0]).detach() };
}

export function q_learning(): object {
  const net = new nn.Sequential(new nn.Linear(3, 8), new nn.ReLU(), new nn.Linear(8, 2));
  const target = nn.utils.deepcopy(net);
  const optimizer = new optim.RMSprop(net.parameters(), { lr: 1e-3 });
  const states = torch.FloatTensor([
    [0.1, 0, 1],
    [1, 0.5, -1],
    [0, 2, 0.3],
    [-1, 1, 1],
  ]);
  const actions = torch.LongTensor([0, 1, 1, 0]).unsqueeze(1);
  const goes_on = torch.BoolTensor([true, true, false, true]);
  for (let step = 0; step < 3; step++) {
    const future = torch.zeros(4);
    future.set([goes_on], target(states.roll(-1, 0).get(goes_on)).max(1).values.detach());
    const loss = F.smooth_l1_loss(
      net(states).gather(1, actions),
      future.mul(0.9).add(1).unsqueeze(1),
    );
    net.zero_grad();
    loss.backward();
    for (const p of net.parameters()) p.grad!.data.clamp_(-1, 1);
    optimizer.step();
    for (const [i, slow] of target.parameters().entries())
      slow.data.copy_(slow.data.mul(0.9).add(net.parameters()[i].data.mul(0.1)));
  }
  return { target: target.state_dict(), choices: net(states).argmax({ dim: 1 }).tolist() };
}

export function adversarial(): object {
  function init(m: nn.Module): void {
    if (m instanceof nn.Conv2d || m instanceof nn.ConvTranspose2d) m.weight.data.normal_(0, 0.2);
  }

  const G = new nn.Sequential(
    new nn.ConvTranspose2d(5, 4, 4, 1, 0, { bias: false }),
    new nn.BatchNorm2d(4),
    new nn.ReLU(true),
    new nn.ConvTranspose2d(4, 1, 4, 2, 1),
    new nn.Tanh(),
  ).apply(init);
  const D = new nn.Sequential(
    new nn.Conv2d(1, 4, 4, 2, 1),
    new nn.LeakyReLU(0.2, { inplace: true }),
    new nn.Conv2d(4, 1, 4),
  ).apply(init);
  const [opt_g, opt_d] = [G, D].map(
    (net) => new optim.Adam(net.parameters(), { lr: 2e-4, betas: [0.5, 0.999] }),
  );
  const criterion = new nn.BCEWithLogitsLoss();
  const losses = [];
  for (let step = 0; step < 2; step++) {
    const [real, label] = [torch.rand(6, 1, 8, 8).mul(2).sub(1), torch.full([6], 1)];
    const fake = G(torch.randn(6, 5, 1, 1));
    const mixed = torch.lerp(real, fake.detach(), torch.rand(6, 1, 1, 1)).requires_grad_(true);
    const score = D(mixed);
    const [slope] = torch.autograd.grad(score, mixed, {
      grad_outputs: torch.ones_like(score),
      create_graph: true,
    });
    const penalty = slope.view(6, -1).norm(2, { dim: 1 }).sub(1).pow(2).mean();
    const loss_d = criterion(D(real).view(-1), label)
      .add(criterion(D(fake.detach()).view(-1), torch.sub(1, label)))
      .add(penalty);
    opt_d.zero_grad();
    loss_d.backward();
    opt_d.step();
    const loss_g = criterion(D(fake).view(-1), label);
    opt_g.zero_grad();
    loss_g.backward();
    opt_g.step();
    losses.push(loss_d.item(), loss_g.item());
  }
  return { losses: torch.tensor(losses) };
}

export function residual_classifier(): object {
  class Block extends nn.Module {
    conv: nn.Conv2d;
    bn: nn.BatchNorm2d;

    constructor(channels: number) {
      super();
      this.conv = new nn.Conv2d(channels, channels, { kernel_size: 3, padding: 1, bias: false });
      this.bn = new nn.BatchNorm2d(channels);
    }

    override forward(x: Tensor): Tensor {
      const out = this.bn(this.conv(x));
      out.add_(x);
      return F.relu(out);
    }
  }

  const net = new nn.Sequential(
    ...Array.from({ length: 2 }, () => new Block(3)),
    new nn.AdaptiveAvgPool2d([1, 1]),
    new nn.Flatten(),
    new nn.Linear(3, 4),
  );
  const data = new TensorDataset(torch.randn(30, 3, 6, 6), torch.randint(4, [30]));
  const [train, held] = random_split(data, [0.8, 0.2], {
    generator: new torch.Generator().manual_seed(42),
  });
  const loader = new DataLoader(train, { batch_size: 8, shuffle: true, drop_last: true });
  const groups = [
    { params: net.parameters().filter((p) => p.ndim > 1), weight_decay: 5e-4 },
    { params: net.parameters().filter((p) => p.ndim <= 1) },
  ];
  const optimizer = new optim.SGD(groups, { lr: 0.1, momentum: 0.9, nesterov: true });
  const scheduler = new optim.lr_scheduler.LambdaLR(optimizer, (step) =>
    Math.min(1, (step + 1) / 2),
  );
  const criterion = new nn.CrossEntropyLoss({ label_smoothing: 0.1 });
  const swa = new AveragedModel(net);
  const ema = new AveragedModel(net, {
    multi_avg_fn: get_ema_multi_avg_fn(0.9),
    use_buffers: true,
  });
  for (const [images, y] of loader) {
    const x = F.pad(images.flip(-1), [1, 1, 1, 1], { mode: 'reflect' }).get('...', '2:', ':-2');
    const [lam, order] = [new Beta(0.4, 0.4).sample().item(), torch.randperm(x.size(0))];
    const logits = net(x.mul(lam).add(x.get(order).mul(1 - lam)));
    const loss = criterion(logits, y)
      .mul(lam)
      .add(criterion(logits, y.get(order)).mul(1 - lam));
    optimizer.zero_grad({ set_to_none: true });
    loss.backward();
    optimizer.step();
    scheduler.step();
    swa.update_parameters(net);
    ema.update_parameters(net);
  }
  update_bn(loader, swa);
  const [[x, y]] = new DataLoader(held, { batch_size: held.length });
  const [, best] = torch.inference_mode(() => swa.eval()(x).topk(2, 1, true, true));
  const hits = best.t().eq(y.view(1, -1).expand_as(best.t()));
  const confusion = torch.bincount(y.mul(4).add(best.get(':', 0)), { minlength: 16 }).reshape(4, 4);
  return { swa: swa.state_dict(), ema: ema.state_dict(), hits: hits.float().mean(1), confusion };
}

export function diffusion(): object {
  const betas = torch.linspace(1e-4, 0.2, 10);
  const kept = torch.cumprod(torch.sub(1, betas), { dim: 0 });
  const kept_before = F.pad(kept.get(':-1'), [1, 0], { value: 1 });
  const net = new nn.Sequential(
    new nn.Linear(2 + 8, 16),
    new nn.GELU({ approximate: 'tanh' }),
    new nn.LayerNorm(16),
    new nn.Linear(16, 2),
  );

  function predict(x: Tensor, t: Tensor): Tensor {
    const angles = t
      .get(':', null)
      .float()
      .mul(torch.exp(torch.arange(4).mul(-Math.log(10000)).div(4)).get(null));
    return net(torch.cat([x, angles.sin(), angles.cos()], { dim: -1 }));
  }

  const optimizer = new optim.AdamW(net.parameters());
  for (let step = 0; step < 3; step++) {
    const [x, t] = [torch.randn(8, 2).sign(), torch.randint(0, 10, [8]).long()];
    const [noise, share] = [torch.randn_like(x), kept.gather(-1, t).reshape(-1, 1)];
    F.mse_loss(
      predict(share.sqrt().mul(x).add(torch.sub(1, share).sqrt().mul(noise)), t),
      noise,
    ).backward();
    optimizer.step();
    optimizer.zero_grad();
  }
  let x = torch.randn(3, 2);
  torch.no_grad(() => {
    for (let i = 9; i >= 0; i--) {
      const [beta, lost] = [betas.get(i), torch.sub(1, kept.get(i))];
      const noise = predict(x, torch.full([3], i, { dtype: torch.long }));
      x = torch.rsqrt(torch.sub(1, beta)).mul(x.sub(beta.div(lost.sqrt()).mul(noise)));
      x = x.add(
        beta
          .mul(torch.sub(1, kept_before.get(i)))
          .div(lost)
          .sqrt()
          .mul(torch.randn_like(x)),
      );
    }
  });
  return { samples: x };
}

export function text_classifier(): object {
  type Review = { ids: Tensor; label: number };

  class Reviews extends Dataset<Review> {
    rows = Object.entries({
      'good fun': 1,
      'dull and far too long': 0,
      'not good': 0,
      dull: 0,
      'long but fun': 1,
    });
    vocabulary = [...new Set(this.rows.flatMap(([text]) => text.split(' ')))].sort();

    get length(): number {
      return this.rows.length;
    }

    get(i: number): Review {
      const [text, label] = this.rows[i];
      return {
        ids: torch.LongTensor(text.split(' ').map((w) => this.vocabulary.indexOf(w) + 1)),
        label,
      };
    }
  }

  function collate(batch: Review[]): [Tensor, Tensor] {
    const ids = nn.utils.rnn.pad_sequence(
      batch.map((row) => row.ids),
      { batch_first: true },
    );
    return [
      ids,
      torch.tensor(
        batch.map((row) => row.label),
        { dtype: torch.float },
      ),
    ];
  }

  const data = new Reviews();
  const embed = new nn.Embedding(data.vocabulary.length + 1, 6, { padding_idx: 0 });
  const [attend, head] = [new nn.Linear(6, 1, { bias: false }), new nn.Linear(6, 1)];
  const optimizer = new optim.Adagrad(
    [...embed.parameters(), ...attend.parameters(), ...head.parameters()],
    { lr: 0.1 },
  );
  const sampler = new WeightedRandomSampler([3, 2, 2, 2, 3], { num_samples: 9 });
  const losses = [];
  for (const [ids, labels] of new DataLoader(data, {
    batch_size: 3,
    sampler,
    collate_fn: collate,
  })) {
    const words = F.dropout(embed(ids), 0.1);
    const scores = attend(words).squeeze(2).masked_fill(ids.eq(0), -Infinity);
    const logits = head(torch.einsum('bt,btd->bd', scores.softmax({ dim: 1 }), words)).squeeze();
    const loss = F.binary_cross_entropy_with_logits(logits, labels, {
      pos_weight: torch.tensor([1.5]),
    });
    optimizer.zero_grad();
    loss.backward();
    optimizer.step();
    losses.push(loss.item());
  }
  return { losses: torch.tensor(losses), words: embed.weight.detach() };
}
