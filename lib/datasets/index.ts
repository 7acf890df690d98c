import '../tensors.js';

export { read_csv, type Table } from './csv.js';
export { FashionMNIST, MNIST } from './mnist.js';
