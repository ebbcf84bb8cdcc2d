package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Infer;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvOp;
import dev.opdef.spirv.SpirvTypes;
import dev.opdef.spirv.constraint.Float3;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.SpirvBool;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.MatrixType;

/** Families that give an op a result of one fixed type, which the builder then infers. */
public interface Answers {
  /** Gives a boolean. */
  interface BoolAnswerOp extends SpirvOp {
    /** True if the test holds. */
    @Result
    @SpirvBool
    Value<Type> result();
  }

  /** Gives a 32-bit integer of any signedness. */
  interface Int32AnswerOp extends SpirvOp {
    /** The number that is asked for. */
    @Result
    @Int32
    Value<Type> result();

    /** By default the result is {@code i32}. */
    @Infer(verified = false)
    default Type defaultResultType() {
      return IntegerType.I32;
    }
  }

  /** Gives a 32-bit float. */
  interface FloatAnswerOp extends SpirvOp {
    /** The number that is asked for. */
    @Result
    @F32
    Value<Type> result();
  }

  /** Gives three 32-bit floats. */
  interface Float3AnswerOp extends SpirvOp {
    /** Its x, y and z. */
    @Result
    @Float3
    Value<VectorType> result();

    /** The result is {@code vector<3xf32>}. */
    @Infer
    default Type resultType() {
      return VectorType.of(FloatType.F32, 3);
    }
  }

  /** Gives an affine transform as four columns of three floats. */
  interface TransformAnswerOp extends SpirvOp {
    /** Three columns for the linear part, and then one for the translation. */
    @Result
    Value<MatrixType> result();

    /** The result is {@code !spirv.matrix<4 x vector<3xf32>>}. */
    @Infer
    default Type resultType() {
      return SpirvTypes.matrix(4, VectorType.of(FloatType.F32, 3));
    }
  }

  /** Gives a short array of floats or of points. */
  interface ArrayAnswerOp extends SpirvOp {
    /** One element for each vertex or end. */
    @Result
    Value<ArrayType> result();

    @Infer(verified = false)
    default Type defaultResultType() {
      return ArrayType.of(answerLength(), answerElementType());
    }

    /** Returns how many elements the answer has. */
    default int answerLength() {
      return 2;
    }

    /** Returns the type of each element of the answer. */
    default Type answerElementType() {
      return VectorType.of(FloatType.F32, 3);
    }

    /** The result is the array that its description names, and may have any stride. */
    @Verify
    default void hasLengthAndElementType(Diagnostics out) {
      ArrayType array = result().type();
      out.require(
          array.partCount().orElse(answerLength()) == answerLength()
              && array.elementType().equals(answerElementType()),
          "result must be '%s', but is '%s'",
          defaultResultType(),
          array);
    }
  }
}
