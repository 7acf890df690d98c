export { all_gather, all_reduce, barrier, broadcast, ReduceOp } from './collectives.js';
export {
  destroy_process_group,
  get_backend,
  get_rank,
  get_world_size,
  init_process_group,
  is_available,
  is_initialized,
  is_nccl_available,
} from './group.js';
