# The site carries the engine as xz, which is a fifth smaller than gzip.
file(ARCHIVE_CREATE OUTPUT engine.wasm.xz PATHS engine.wasm FORMAT raw COMPRESSION XZ)
