# Compresses standard input. Node has no xz, and Emscripten needs Python anyway.
import lzma
import sys

# The engine's streams are of single bytes, so the position within a word says nothing: hence `pb`.
settings = {"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "nice_len": 273, "depth": 512}
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=[settings]))
