// Completes the Tensor class. Every entry point that uses tensors imports this first.
import './generated/methods.js';
import './ops/metadata.js';
import './ops/conversion.js';
import './ops/creation.js';
import './ops/indexing.js';
import './ops/matrices.js';
import './ops/unique.js';
import './ops/wrapped.js';
import './ops/printing.js';
import './autograd/members.js';
