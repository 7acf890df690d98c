import { mnist } from './mnist.js';
import { temperature } from './temperature.js';

temperature();
mnist();
