#!/bin/sh
# The offline bundle's entry point: builds the addon against Python's PyTorch, and runs test:cuda
# with these arguments. It writes nothing outside its own folder but temporary files.
set -eu
cd "$(dirname "$0")"
export TYPETORCH_PYTHON="${TYPETORCH_PYTHON:-python3}"
LIBTORCH="$("$TYPETORCH_PYTHON" -c 'import torch; print(torch.__path__[0])')"
export LIBTORCH TYPETORCH_CACHE="$PWD/cache" PATH="$PWD/bin:$PATH"
node dist/cli/main.js setup
exec node --import=tsx scripts/cuda/main.ts "$@"
