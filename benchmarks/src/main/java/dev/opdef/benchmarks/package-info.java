/** Times whole processes: opdef beside MLIR, and opdef on inputs of growing size. */
@NullMarked
package dev.opdef.benchmarks;

import org.jspecify.annotations.NullMarked;
