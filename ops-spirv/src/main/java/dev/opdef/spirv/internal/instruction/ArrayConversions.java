package dev.opdef.spirv.internal.instruction;

import dev.opdef.ir.Operation;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.enums.CooperativeMatrixUse;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CooperativeMatrixType;
import java.util.OptionalLong;

/**
 * The rules of Qualcomm's conversions between arrays and cooperative matrices, each with the
 * condition that breaks it. A size that is yet to be specialized breaks none.
 */
public final class ArrayConversions {
  /** What {@link UnfitMatrix} breaks. */
  public static final String MATRIX =
      "the matrix is a subgroup's, of f16, f32 or integers: those of an accumulator have 32 bits, the others 8, and a row of A or a column of B has 256";

  /** What {@link UnfitLine} breaks. */
  public static final String LINE =
      "the array holds a row, or a column of B, as its elements or packed into 32-bit integers that are not signed";

  /** What {@link UnfitBitCast} breaks. */
  public static final String BIT_CAST =
      "both arrays are of f16, f32 or 32-bit integers, and have equally many bits";

  /** What {@link UnfitRun} breaks. */
  public static final String RUN =
      "both arrays are of one type, f16, f32 or a 32-bit integer, and the index has 32 bits";

  private static final int FACTOR_LINE_BITS = 256;

  private ArrayConversions() {}

  /** Holds for a matrix that the hardware cannot convert. */
  public record UnfitMatrix() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof CooperativeMatrixType matrix && !fits(matrix);
    }

    private static boolean fits(CooperativeMatrixType matrix) {
      if (matrix.scope() != Scope.SUBGROUP) {
        return false;
      }
      return matrix.use() == CooperativeMatrixUse.MATRIX_ACCUMULATOR_KHR
          ? isElement(matrix.elementType(), Integer.SIZE)
          : isElement(matrix.elementType(), Byte.SIZE)
              && agree(lineBits(matrix), OptionalLong.of(FACTOR_LINE_BITS));
    }
  }

  /** Holds for an array that is no line of the matrix. */
  public record UnfitLine() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type from = op.operand(0).type();
      Type to = op.result(0).type();
      return from instanceof ArrayType array
          ? !isLine(array, (CooperativeMatrixType) to)
          : !isLine((ArrayType) to, (CooperativeMatrixType) from);
    }

    private static boolean isLine(ArrayType array, CooperativeMatrixType matrix) {
      Type element = array.elementType();
      boolean packed =
          element instanceof IntegerType word && word.width() == Integer.SIZE && !word.isSigned();
      return (packed || areOneInBinary(element, matrix.elementType()))
          && agree(bits(array), lineBits(matrix));
    }
  }

  /** Holds for arrays whose bits cannot be taken for each other. */
  public record UnfitBitCast() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      ArrayType from = (ArrayType) op.operand(0).type();
      ArrayType to = (ArrayType) op.result(0).type();
      return !isElement(from.elementType(), Integer.SIZE)
          || !isElement(to.elementType(), Integer.SIZE)
          || !agree(bits(from), bits(to));
    }
  }

  /** Holds for a run that cannot be taken from its array. */
  public record UnfitRun() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type element = ((ArrayType) op.operand(0).type()).elementType();
      return !isElement(element, Integer.SIZE)
          || !areOneInBinary(element, ((ArrayType) op.result(0).type()).elementType())
          || Components.widthOf(op.operand(1).type()) != Integer.SIZE;
    }
  }

  private static boolean isElement(Type type, int integerWidth) {
    return type instanceof IntegerType integer
        ? integer.width() == integerWidth
        : type.equals(FloatType.F16) || type.equals(FloatType.F32);
  }

  /** A binary does not tell a signless integer from an unsigned one. */
  private static boolean areOneInBinary(Type first, Type second) {
    return (first instanceof IntegerType one && second instanceof IntegerType other)
        ? one.width() == other.width() && one.isSigned() == other.isSigned()
        : first.equals(second);
  }

  private static OptionalLong lineBits(CooperativeMatrixType matrix) {
    int along = matrix.use() == CooperativeMatrixUse.MATRIX_B_KHR ? 0 : 1;
    return bits(matrix.size().get(along).value(), matrix.elementType());
  }

  private static OptionalLong bits(ArrayType array) {
    return bits(array.partCount(), array.elementType());
  }

  private static OptionalLong bits(OptionalLong count, Type element) {
    return count.stream().map(known -> known * Components.widthOf(element)).findFirst();
  }

  private static boolean agree(OptionalLong one, OptionalLong other) {
    return one.isEmpty() || other.isEmpty() || one.equals(other);
  }
}
