/**
 * Allocates, reads, writes and views buffers in memory.
 *
 * <p>A memref is a reference: an address, and a layout that says where each element lies. The ops
 * that give a view copy nothing, so a write through the view changes the source too.
 *
 * <p>In Java, {@link MemRefOps} builds the ops. One that mixes numbers and operands in its lists
 * also has a method {@code create}, which takes them together.
 */
@Dialect(name = "memref", javaName = "MemRef", standard = true, constants = ConstantOp.class)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/MemRef/",
    opAnchor = "memref{lowercase}-memref{class}")
@NullMarked
package dev.opdef.standard.memref;

import dev.opdef.standard.arith.ConstantOp;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
