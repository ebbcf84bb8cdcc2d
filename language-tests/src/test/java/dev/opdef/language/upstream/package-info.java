/** Ops of MLIR's own dialects, declared with formats alone. */
@NullMarked
package dev.opdef.language.upstream;

import org.jspecify.annotations.NullMarked;
