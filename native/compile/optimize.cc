// The passes over a plan. They know reads, writes and stages, and nothing of any network.
#include <c10/core/alignment.h>

#include <algorithm>

#include "compile/plan.h"

namespace typetorch {
namespace {

// Larger buffers get an allocation each, which is freed after its last use or handed out uncopied.
constexpr int64_t kLargestInArena = 32 << 10;
// Below this, storing a value costs less than arranging to make it later.
constexpr int64_t kSmallestRecomputed = 16 << 10;
constexpr int64_t kBookkeepingBytes = 256;
// Bounds the search for a stage's consumer, so that the pass stays linear.
constexpr size_t kFarthestMove = 256;

bool contains(const std::vector<int>& list, int buffer) {
  return std::ranges::find(list, buffer) != list.end();
}

bool meet(const std::vector<int>& a, const std::vector<int>& b) {
  return std::ranges::any_of(a, [&](int buffer) { return contains(b, buffer); });
}

bool mustKeepOrder(const Instruction& a, const Instruction& b) {
  return meet(a.writes, b.reads) || meet(a.writes, b.writes) || meet(a.reads, b.writes);
}

void removeDeadWork(Plan& plan) {
  std::vector<bool> needed;
  for (const Buffer& buffer : plan.buffers)
    needed.push_back(buffer.isKept || buffer.kind == Buffer::Input);
  std::vector<Instruction> alive;
  for (auto next = plan.instructions.rbegin(); next != plan.instructions.rend(); ++next) {
    if (!next->hasEffect && std::ranges::none_of(next->writes, [&](int b) { return needed[b]; }))
      continue;
    for (const int buffer : next->reads) needed[buffer] = true;
    alive.push_back(std::move(*next));
  }
  plan.instructions.assign(std::make_move_iterator(alive.rbegin()),
                           std::make_move_iterator(alive.rend()));
}

// Restates a stage over other rows and columns, if it treats all elements alike.
std::optional<Stage> reshaped(Stage stage, int64_t rows, int64_t columns) {
  if (stage.rows == rows && stage.columns == columns) return stage;
  if (stage.kind == Stage::Product || stage.rows * stage.columns != rows * columns) return {};
  for (Access& access : stage.in) {
    if (access.rowStride != access.columnStride * stage.columns) return {};
    access.rowStride = access.columnStride * columns;
  }
  stage.rows = rows;
  stage.columns = stage.out.rowStride = columns;
  return stage;
}

// Strip by strip gives the same result if each buffer that a stage writes is, for all stages,
// the same element in the same place.
bool canRunInStrips(const std::vector<Stage>& stages, const std::vector<int>& writes) {
  std::vector<Access> seen;
  for (const Stage& stage : stages) {
    for (const Access& access : {stage.out, stage.in[0], stage.in[1], stage.in[2], stage.in[3]}) {
      if (!contains(writes, access.buffer)) continue;
      const auto differs = [&](const Access& other) {
        return other.buffer == access.buffer && other != access;
      };
      if (!stage.isWhole(access) || std::ranges::any_of(seen, differs)) return false;
      seen.push_back(access);
    }
    const auto isWritten = [&](const Access& access) { return contains(writes, access.buffer); };
    if (stage.kind == Stage::Product && std::ranges::any_of(stage.in, isWritten)) return false;
  }
  return true;
}

bool tryToMerge(const Instruction& producer, Instruction& consumer) {
  if (!consumer.loop || !meet(producer.writes, consumer.reads)) return false;
  std::vector<Stage> stages = producer.loop->stages;
  for (const Stage& stage : consumer.loop->stages) {
    const auto fitted = reshaped(stage, stages[0].rows, stages[0].columns);
    if (!fitted || stage.kind == Stage::Product) return false;
    stages.push_back(*fitted);
  }
  std::vector<int> writes = consumer.writes;
  writes.insert(writes.end(), producer.writes.begin(), producer.writes.end());
  if (!canRunInStrips(stages, writes)) return false;
  consumer.loop->stages = std::move(stages);
  consumer.writes = std::move(writes);
  consumer.reads.insert(consumer.reads.end(), producer.reads.begin(), producer.reads.end());
  return true;
}

// Moves each loop down to the first instruction that depends on it, and joins the two if it can.
// A weight's gradient thus meets its update, and an activation its dropout. A loop that writes an
// input stays where it is, so that a later error finds the inputs as eager execution leaves them.
void fuse(Plan& plan) {
  auto& all = plan.instructions;
  std::vector<Instruction> fused;
  for (size_t index = 0; index < all.size(); index++) {
    const bool writesInput = std::ranges::any_of(
        all[index].writes, [&](int b) { return plan.buffers[b].kind == Buffer::Input; });
    const size_t end = std::min(all.size(), index + (writesInput ? 2 : kFarthestMove));
    size_t next = index + 1;
    while (all[index].loop && next < end && !mustKeepOrder(all[index], all[next])) next++;
    if (all[index].loop && next < end && tryToMerge(all[index], all[next])) continue;
    fused.push_back(std::move(all[index]));
  }
  all = std::move(fused);
}

struct Uses {
  int first = -1, last = -1, lastWrite = -1;
};

std::vector<Uses> findUses(const Plan& plan) {
  std::vector<Uses> uses(plan.buffers.size());
  for (int index = 0; index < std::ssize(plan.instructions); index++) {
    const Instruction& instruction = plan.instructions[index];
    for (const auto* list : {&instruction.reads, &instruction.writes}) {
      for (const int buffer : *list) {
        if (uses[buffer].first < 0) uses[buffer].first = index;
        uses[buffer].last = index;
      }
    }
    for (const int buffer : instruction.writes) uses[buffer].lastWrite = index;
  }
  return uses;
}

// Keeps a value that only one loop uses out of memory. If it can be asked for after the run, it
// gets a recipe: the stages that made it, over inputs that the run keeps.
class Localizer {
 public:
  explicit Localizer(Plan& plan) : plan_(plan), uses_(findUses(plan)) {}

  void run() {
    std::vector<Instruction> original = std::exchange(plan_.instructions, {});
    for (position_ = 0; position_ < std::ssize(original); position_++) {
      Instruction& instruction = original[position_];
      if (instruction.loop && instruction.loop->stages.size() > 1) localize(instruction);
      plan_.instructions.push_back(std::move(instruction));
    }
  }

 private:
  void localize(Instruction& instruction) {
    Loop& loop = *instruction.loop;
    Loop recipe;
    for (const Stage& stage : loop.stages) {
      const int out = stage.out.buffer;
      if (!isOnlyHere(loop, stage)) continue;
      if (isRepeatable(stage, recipe)) {
        recipe.stages.push_back(stage);
      } else if (plan_.buffers[out].isKept) {
        continue;
      }
      loop.locals.push_back(out);
    }
    const auto isAskedFor = [&](const Stage& stage) {
      return plan_.buffers[stage.out.buffer].isKept;
    };
    if (std::ranges::any_of(recipe.stages, isAskedFor))
      addRecipe(std::move(recipe), instruction.origin);
    for (auto* list : {&instruction.reads, &instruction.writes}) {
      std::erase_if(*list, [&](int buffer) { return contains(loop.locals, buffer); });
    }
  }

  bool isOnlyHere(const Loop& loop, const Stage& stage) const {
    const int out = stage.out.buffer;
    const Buffer& buffer = plan_.buffers[out];
    const auto writers =
        std::ranges::count(loop.stages, out, [](const Stage& s) { return s.out.buffer; });
    return buffer.kind == Buffer::Planned && uses_[out].first == position_ &&
           uses_[out].last == position_ && writers == 1 &&
           buffer.bytes == stage.rows * stage.columns * 4 &&
           (!buffer.isKept || buffer.bytes >= kSmallestRecomputed);
  }

  // An input from outside may change, so a recipe needs a copy, which must be cheap by comparison.
  bool isRepeatable(const Stage& stage, const Loop& recipe) const {
    return std::ranges::all_of(stage.in, [&](const Access& access) {
      if (access.buffer < 0 || makes(recipe, access.buffer)) return true;
      const Buffer& source = plan_.buffers[access.buffer];
      if (uses_[access.buffer].lastWrite >= position_) return false;
      return source.kind != Buffer::Input || source.bytes <= plan_.buffers[stage.out.buffer].bytes;
    });
  }

  static bool makes(const Loop& recipe, int buffer) {
    return std::ranges::any_of(recipe.stages,
                               [&](const Stage& s) { return s.out.buffer == buffer; });
  }

  void addRecipe(Loop recipe, const std::string& origin) {
    for (Stage& stage : recipe.stages) {
      plan_.buffers[stage.out.buffer].recipe = plan_.recipes.size();
      for (Access& access : stage.in) {
        if (access.buffer < 0) continue;
        if (plan_.buffers[access.buffer].kind == Buffer::Input)
          access.buffer = snapshot(access.buffer, origin);
        plan_.buffers[access.buffer].isKept = plan_.buffers[access.buffer].feedsRecipe = true;
      }
    }
    plan_.recipes.push_back(std::move(recipe));
  }

  int snapshot(int input, const std::string& origin) {
    const int64_t bytes = plan_.buffers[input].bytes, count = bytes / 4;
    const int copy = plan_.addBuffer({Buffer::Planned, bytes});
    const Stage stage{
        Stage::Pointwise, 1, count, {copy, 0, count, 1}, {Access{input, 0, count, 1}}};
    plan_.instructions.push_back({origin, {input}, {copy}, false, nullptr, Loop{{stage}}});
    return copy;
  }

  Plan& plan_;
  std::vector<Uses> uses_;
  int position_ = 0;
};

// `w -= rate * (a @ b)`, by an optimizer without state or by hand, where only a recipe may want the
// product.
bool descendsAlongProduct(const Loop& loop) {
  if (loop.stages.size() != 2 || loop.locals.size() != 1) return false;
  const Stage &product = loop.stages[0], &step = loop.stages[1];
  if (product.kind != Stage::Product || product.out.buffer != loop.locals[0] ||
      product.in[2].buffer >= 0 || product.in[1].columnStride != 1 || product.depth > kShallowDepth)
    return false;
  if (step.kind == Stage::Update) return step.in[1].buffer < 0;
  const bool isSum = step.formula == Formula::Add || step.formula == Formula::Subtract;
  return isSum && step.in[0] == step.out && step.in[1] == product.out;
}

void placeBuffers(Plan& plan) {
  const std::vector<Uses> uses = findUses(plan);
  for (int index = 0; index < std::ssize(plan.buffers); index++) {
    Buffer& buffer = plan.buffers[index];
    const bool isOurs = buffer.kind == Buffer::Planned || buffer.kind == Buffer::Returned;
    if (!isOurs || uses[index].first < 0) continue;
    if (buffer.kind == Buffer::Planned && buffer.bytes <= kLargestInArena) {
      int64_t& arenaBytes = buffer.isKept ? plan.keptBytes : plan.scratchBytes;
      buffer.arenaOffset = arenaBytes;
      arenaBytes += (buffer.bytes / c10::gAlignment + 1) * c10::gAlignment;
      continue;
    }
    plan.large.push_back(index);
    if (buffer.isKept) plan.bytesPerRun += buffer.bytes + kBookkeepingBytes;
    if (buffer.kind == Buffer::Planned)
      plan.instructions[uses[index].first].allocates.push_back(index);
    if (!buffer.isKept) plan.instructions[uses[index].last].frees.push_back(index);
  }
  plan.bytesPerRun += plan.keptBytes + kBookkeepingBytes;
  for (Input& input : plan.inputs) {
    input.isUsed = uses[input.buffer].first >= 0 || plan.buffers[input.buffer].isKept;
    input.isWritten = uses[input.buffer].lastWrite >= 0;
  }
}

}  // namespace

void optimize(Plan& plan) {
  removeDeadWork(plan);
  fuse(plan);
  Localizer(plan).run();
  for (Instruction& instruction : plan.instructions) {
    if (auto& loop = instruction.loop) loop->descendsAlongProduct = descendsAlongProduct(*loop);
  }
  placeBuffers(plan);
}

}  // namespace typetorch
