package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.Operation;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.internal.binary.FloatEncoding;
import dev.opdef.spirv.type.MatrixType;
import dev.opdef.spirv.type.PointerType;
import dev.opdef.spirv.type.SpirvType;
import dev.opdef.spirv.type.StructType;

/** Conditions on the numbers that an op works on. */
public final class NumberConditions {
  private NumberConditions() {}

  /** Holds for a 64-bit integer. */
  @Constraint("a 64-bit integer")
  public record Int64() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof IntegerType integer && integer.width() == 64;
    }
  }

  /** Holds for an f16. */
  @Constraint("an f16")
  public record Float16() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type == FloatType.F16;
    }
  }

  /** Holds for an f32. */
  @Constraint("an f32")
  public record Float32() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type == FloatType.F32;
    }
  }

  /** Holds for an f64. */
  @Constraint("an f64")
  public record Float64() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type == FloatType.F64;
    }
  }

  /** Holds for a vector of f16. */
  @Constraint("a vector of f16")
  public record Float16Vector() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof VectorType vector && vector.elementType() == FloatType.F16;
    }
  }

  /** Holds for f16 elements. */
  @Constraint("f16 elements")
  public record OfFloat16() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return elementOf(type) == FloatType.F16;
    }
  }

  /** Holds for f64 elements. */
  @Constraint("f64 elements")
  public record OfFloat64() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return elementOf(type) == FloatType.F64;
    }
  }

  /** Holds for bf16 elements. */
  @Constraint("bf16 elements")
  public record OfBFloat16() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return elementOf(type) == FloatType.BF16;
    }
  }

  /** Holds for 8-bit float elements. */
  @Constraint("8-bit float elements")
  public record OfFloat8() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return elementOf(type) == FloatType.F8E4M3FN || elementOf(type) == FloatType.F8E5M2;
    }
  }

  /** Holds for floats that are not IEEE 754's. */
  @Constraint("floats that are not IEEE 754's")
  public record OfEncodedFloat() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return elementOf(type) instanceof FloatType real && FloatEncoding.of(real).isPresent();
    }
  }

  /** Holds for a result that is no scalar or vector. */
  @Constraint("a result that is no scalar or vector")
  public record CompositeResult() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type result = op.result(0).type();
      return !SpirvType.isScalar(result) && !Components.isVector(result);
    }
  }

  /** Holds for a signed result. */
  @Constraint("a signed result")
  public record SignedResult() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type result = op.result(0).type();
      Type first = result instanceof StructType pair ? pair.partType(0) : result;
      return isSigned(first);
    }
  }

  /** Holds for vectors packed into words. */
  @Constraint("vectors packed into words")
  public record PackedVectors() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.operand(0).type() instanceof IntegerType;
    }
  }

  /** Holds for vectors of four bytes. */
  @Constraint("vectors of four bytes")
  public record ByteQuads() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return isByteQuad(op.operand(0).type());
    }
  }

  /** Holds for any other vectors. */
  @Constraint("any other vectors")
  public record OtherVectors() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return Components.isVector(op.operand(0).type()) && !isByteQuad(op.operand(0).type());
    }
  }

  /** Holds for a 16-bit exponent. */
  @Constraint("a 16-bit exponent")
  public record ShortExponent() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type holder = op.operandCount() > 1 ? op.operand(1).type() : op.result(0).type();
      Type exponent = holder instanceof PointerType pointer ? pointer.pointeeType() : holder;
      return elementOf(exponent instanceof StructType pair ? pair.partType(1) : exponent)
              instanceof IntegerType integer
          && integer.width() == Short.SIZE;
    }
  }

  /** Holds for a signed second operand. */
  @Constraint("a signed second operand")
  public record SignedSecondOperand() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return isSigned(op.operand(1).type());
    }
  }

  /** Holds for a vector of signed integers. */
  @Constraint("a vector of signed integers")
  public record SignedVectors() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return Components.isVector(op.operand(0).type())
          && (isSigned(op.operand(0).type()) || isSigned(op.operand(1).type()));
    }
  }

  /** Holds for a result that is not an f32. */
  @Constraint("a result that is not an f32")
  public record ResultNotFloat32() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return op.result(0).type() != FloatType.F32;
    }
  }

  /** Holds for a second operand that is a vector of signed integers. */
  @Constraint("a second operand that is a vector of signed integers")
  public record SignedSecondVector() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return Components.isVector(op.operand(1).type()) && isSigned(op.operand(1).type());
    }
  }

  private static Type elementOf(Type type) {
    return type instanceof MatrixType matrix
        ? matrix.columnType().elementType()
        : ShapedType.elementTypeOrSelf(type);
  }

  private static boolean isSigned(Type type) {
    return elementOf(type) instanceof IntegerType integer && integer.isSigned();
  }

  private static boolean isByteQuad(Type type) {
    return Components.countOf(type) == 4 && Components.widthOf(type) == Byte.SIZE;
  }
}
