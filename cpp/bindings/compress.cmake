# Functions of like names have like code, which compresses better side by side. The lowest addresses are the far end of
# the stack, so an offset can be folded into its load or store.
execute_process(
  COMMAND ${BINARYEN}/bin/wasm-opt engine.wasm -o engine.wasm --low-memory-unused -Oz ${INLINING}
          --reorder-functions-by-name --strip-debug
          --optimize-level=2 --shrink-level=2 --enable-bulk-memory --enable-exception-handling --enable-multivalue
          --enable-mutable-globals --enable-nontrapping-float-to-int --enable-reference-types --enable-sign-ext
  COMMAND_ERROR_IS_FATAL ANY)
