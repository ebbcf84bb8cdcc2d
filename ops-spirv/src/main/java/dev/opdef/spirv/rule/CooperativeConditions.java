package dev.opdef.spirv.rule;

import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.Operation;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.availability.Condition;
import dev.opdef.spirv.enums.CooperativeMatrixUse;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.internal.Nesting;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.CooperativeMatrixType;
import dev.opdef.spirv.type.CooperativeVectorType;
import dev.opdef.spirv.type.NvCooperativeMatrixType;
import dev.opdef.spirv.type.PointerLikeType;
import dev.opdef.spirv.type.PointerType;
import java.util.Optional;

/**
 * Conditions on cooperative vectors and matrices.
 *
 * @hidden
 */
public final class CooperativeConditions {
  private CooperativeConditions() {}

  /** Holds for a cooperative matrix. */
  @Constraint("a cooperative matrix")
  public record AnyMatrix() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof AnyCooperativeMatrixType;
    }
  }

  /** Holds for NVIDIA's cooperative matrix. */
  @Constraint("NVIDIA's cooperative matrix")
  public record NvMatrix() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return type instanceof NvCooperativeMatrixType;
    }
  }

  /** Holds for boolean components. */
  @Constraint("boolean components")
  public record OfBooleans() implements Condition.OfType {
    @Override
    public boolean holdsFor(Type type) {
      return Components.typeOf(type).equals(IntegerType.I1);
    }
  }

  /** Holds for a cooperative vector or matrix beside another type. */
  @Constraint("a cooperative vector or matrix beside another type")
  public record MixedTypes() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type result = op.result(0).type();
      for (int i = 0; i < op.operandCount(); i++) {
        Type operand = op.operand(i).type();
        if (!operand.equals(result) && (isCooperative(operand) || isCooperative(result))) {
          return true;
        }
      }
      return false;
    }
  }

  /** Holds for an operand of another kind, scope or use than the result. */
  @Constraint("an operand of another kind, scope or use than the result")
  public record MixedKinds() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type result = op.result(0).type();
      for (int i = 0; i < op.operandCount(); i++) {
        Type operand = op.operand(i).type();
        if (!areOfOneKind(operand, result) || differInUse(operand, result)) {
          return true;
        }
      }
      return false;
    }
  }

  /** Holds for a conversion to another kind of vector or matrix, or to another scope. */
  @Constraint("a conversion to another kind of vector or matrix, or to another scope")
  public record ChangesKind() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return !areOfOneKind(op.operand(0).type(), op.result(0).type());
    }
  }

  /** Holds for a change from one factor of a product to the other. */
  @Constraint("a change from one factor of a product to the other")
  public record SwapsFactors() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return changesUse(op)
          && !isAccumulator(op.operand(0).type())
          && !isAccumulator(op.result(0).type());
    }
  }

  /** Holds for a change from a cooperative matrix's accumulator to a factor. */
  @Constraint("a change from a cooperative matrix's accumulator to a factor")
  public record AccumulatorToFactor() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return changesUse(op) && isAccumulator(op.operand(0).type());
    }
  }

  /** Holds for a change from a cooperative matrix's factor to an accumulator. */
  @Constraint("a change from a cooperative matrix's factor to an accumulator")
  public record FactorToAccumulator() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return changesUse(op) && isAccumulator(op.result(0).type());
    }
  }

  /** Holds for two accumulators or two factors. */
  @Constraint("two accumulators or two factors")
  public record KeepsRole() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return isAccumulator(op.operand(0).type()) == isAccumulator(op.result(0).type());
    }
  }

  /** Holds for any change but from an accumulator to a right factor. */
  @Constraint("any change but from an accumulator to a right factor")
  public record NoAccumulatorToRightFactor() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return !isAccumulator(op.operand(0).type())
          || ((CooperativeMatrixType) op.result(0).type()).use()
              != CooperativeMatrixUse.MATRIX_B_KHR;
    }
  }

  /** Holds for a cast of a cooperative matrix that changes more than its elements. */
  @Constraint("a cast of a cooperative matrix that changes more than its elements")
  public record RecastsMatrix() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type from = op.operand(0).type();
      Type to = op.result(0).type();
      return (from instanceof AnyCooperativeMatrixType || to instanceof AnyCooperativeMatrixType)
          && (!areOfOneKind(from, to) || changesUse(op) || !mayHaveOneShape(from, to));
    }
  }

  /** Holds for a cast between a cooperative vector and a type of another kind or length. */
  @Constraint("a cast between a cooperative vector and a type of another kind or length")
  public record RecastsVector() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      Type from = op.operand(0).type();
      Type to = op.result(0).type();
      return (from instanceof CooperativeVectorType || to instanceof CooperativeVectorType)
          && (!areOfOneKind(from, to) || !mayHaveOneShape(from, to));
    }
  }

  /** Holds for a vector that is joined from cooperative ones. */
  @Constraint("a vector that is joined from cooperative ones")
  public record JoinsVectors() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return Components.isVector(op.result(0).type())
          && op.operands().stream().anyMatch(part -> part.type() instanceof CooperativeVectorType);
    }
  }

  /** Holds for a cooperative matrix in a variable that is not Private. */
  @Constraint("a cooperative matrix in a variable that is not Private")
  public record SharedMatrix() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return shares((GlobalVariableOp) op, AnyCooperativeMatrixType.class);
    }
  }

  /** Holds for a cooperative vector in a variable that is not Private. */
  @Constraint("a cooperative vector in a variable that is not Private")
  public record SharedVector() implements Condition.OfOp {
    @Override
    public boolean holdsFor(Operation op) {
      return shares((GlobalVariableOp) op, CooperativeVectorType.class);
    }
  }

  private static boolean shares(GlobalVariableOp variable, Class<? extends Type> kind) {
    Optional<Type> held =
        variable.type() instanceof PointerType pointer
            ? Optional.of(pointer.pointeeType())
            : variable.dataType();
    return ((PointerLikeType) variable.type()).storageClass() != StorageClass.PRIVATE
        && held.filter(type -> Nesting.holds(type, kind::isInstance)).isPresent();
  }

  private static boolean isCooperative(Type type) {
    return type instanceof CooperativeVectorType || type instanceof AnyCooperativeMatrixType;
  }

  private static boolean areOfOneKind(Type first, Type second) {
    if (first instanceof CooperativeMatrixType one
        && second instanceof CooperativeMatrixType other) {
      return one.scope() == other.scope();
    }
    if (first instanceof NvCooperativeMatrixType one
        && second instanceof NvCooperativeMatrixType other) {
      Optional<Scope> scope = one.scope().known();
      return scope.isEmpty() || other.scope().known().map(scope.get()::equals).orElse(true);
    }
    return first instanceof CooperativeVectorType
        ? second instanceof CooperativeVectorType
        : !isCooperative(first) && !isCooperative(second);
  }

  private static boolean mayHaveOneShape(Type first, Type second) {
    return ((ShapedType) first).shape().isCompatibleWith(((ShapedType) second).shape());
  }

  private static boolean changesUse(Operation op) {
    return differInUse(op.operand(0).type(), op.result(0).type());
  }

  private static boolean differInUse(Type first, Type second) {
    return first instanceof CooperativeMatrixType from
        && second instanceof CooperativeMatrixType to
        && from.use() != to.use();
  }

  private static boolean isAccumulator(Type matrix) {
    return ((CooperativeMatrixType) matrix).use() == CooperativeMatrixUse.MATRIX_ACCUMULATOR_KHR;
  }
}
