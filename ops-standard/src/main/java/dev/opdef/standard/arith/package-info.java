/**
 * Constants, arithmetic, comparisons and casts on integers and floats.
 *
 * <p>Each op also works on vectors and tensors, element by element. Integer types have no sign:
 * where it matters, there is one op that reads the bits as signed and one that reads them as
 * unsigned.
 *
 * <p>In Java, {@link ArithOps} builds the ops, and a {@link ConstantOp} brings in a number. Most of
 * the others are an {@link IntegerBinaryOp}, a {@link FloatBinaryOp}, a {@link ComparisonOp} or a
 * {@link CastOp}. {@link Overflow} and {@link FastMath} hold what an op may take for granted.
 */
@Dialect(name = "arith", standard = true, constants = ConstantOp.class)
@Specification(
    value = "https://mlir.llvm.org/docs/Dialects/ArithOps/",
    opAnchor = "arith{lowercase}-arith{class}")
@NullMarked
package dev.opdef.standard.arith;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Specification;
import org.jspecify.annotations.NullMarked;
