import '../tensors.js';

export { MNIST } from './mnist.js';
