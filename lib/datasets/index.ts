import '../tensors.js';

export { FashionMNIST, MNIST } from './mnist.js';
