// One rank of `testScenarios`. It ends without destroy_process_group, which must be harmless.
import { distributed as dist } from 'typetorch';

const { scenarios } = await import(process.argv[2]);
dist.init_process_group('gloo', { timeout: 30_000 });
const outcomes = {};
for (const [name, scenario] of Object.entries(scenarios)) {
  try {
    scenario(dist.get_rank(), dist.get_world_size());
    outcomes[name] = 'passed';
  } catch (error) {
    outcomes[name] = error.stack;
  }
}
console.log(JSON.stringify(outcomes));
