package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.spirv.enums.CooperativeMatrixUse;
import dev.opdef.spirv.type.CooperativeMatrixType;
import java.util.stream.Stream;

/** Checks the matrices of a cooperative multiply-add. */
public final class MatrixProducts {
  private MatrixProducts() {}

  /** Checks that {@code a * b + c} can give {@code result}. */
  public static void verify(
      CooperativeMatrixType a,
      CooperativeMatrixType b,
      CooperativeMatrixType c,
      CooperativeMatrixType result,
      Diagnostics out) {
    out.require(
        a.use() == CooperativeMatrixUse.MATRIX_A_KHR, "operand #0 must be of use 'MatrixA'");
    out.require(
        b.use() == CooperativeMatrixUse.MATRIX_B_KHR, "operand #1 must be of use 'MatrixB'");
    out.require(
        c.use() == CooperativeMatrixUse.MATRIX_ACCUMULATOR_KHR && result.use() == c.use(),
        "operand #2 and the result must be of use 'MatrixAcc'");
    out.require(
        Stream.of(b, c, result).allMatch(matrix -> matrix.scope() == a.scope()),
        "matrix scope mismatch");
    verifySizes(a, b, c, result, out);
  }

  /** Checks the same for matrices that have no uses. */
  public static void verifySizes(
      ShapedType a, ShapedType b, ShapedType c, ShapedType result, Diagnostics out) {
    requireSize("M", a.dim(0), c.dim(0), out);
    requireSize("N", b.dim(1), c.dim(1), out);
    requireSize("K", a.dim(1), b.dim(0), out);
    requireSize("M", c.dim(0), result.dim(0), out);
    requireSize("N", c.dim(1), result.dim(1), out);
  }

  private static void requireSize(String name, long first, long second, Diagnostics out) {
    out.require(
        first == second || first == Shape.DYNAMIC || second == Shape.DYNAMIC,
        "matrix size mismatch on dimension '%s': %s and %s",
        name,
        first,
        second);
  }
}
