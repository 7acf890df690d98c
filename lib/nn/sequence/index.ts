export { MultiheadAttention } from './attention.js';
export { GRUCell, LSTMCell, RNNCell, RNNCellBase } from './cells.js';
export { GRU, LSTM, RNN, RNNBase } from './recurrent.js';
export { Transformer, TransformerDecoder, TransformerEncoder } from './transformer.js';
export { TransformerDecoderLayer, TransformerEncoderLayer } from './transformer-layers.js';
