export { scaled_dot_product_attention } from './dot-product-attention.js';
export { multi_head_attention_forward } from './multi-head-attention.js';
