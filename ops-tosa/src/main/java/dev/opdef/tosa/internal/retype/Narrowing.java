package dev.opdef.tosa.internal.retype;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.ArgMaxOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ClampOp;
import dev.opdef.tosa.ConstOp;
import dev.opdef.tosa.ControlFlowOp;
import dev.opdef.tosa.DimOp;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.VariableAccessOp;
import dev.opdef.tosa.VariableOp;
import dev.opdef.tosa.YieldOp;
import dev.opdef.tosa.internal.Elements;
import dev.opdef.tosa.internal.Movement;
import java.util.Optional;
import java.util.stream.Stream;

/** Halves the width of the elements in tosa ops. Other dialects keep theirs, behind a cast. */
public interface Narrowing extends ElementConversion {
  /** Returns whether ops are narrowed even if their results may change. */
  boolean aggressiveRewrite();

  /** Returns whether functions take and give the narrow type. */
  boolean convertFunctionBoundaries();

  @Override
  default Numbers numbers() {
    return aggressiveRewrite() ? Numbers.NEAREST : Numbers.EXACT;
  }

  @Override
  default Optional<Type> convertType(Type type) {
    return type instanceof TensorType
        ? ElementConversion.super.convertType(type)
        : Optional.of(type);
  }

  /** A variable is seen from outside, and keeps its type. */
  @Override
  default boolean retypes(Operation op) {
    if (op instanceof FunctionLikeOp) {
      return convertFunctionBoundaries();
    }
    return op.has(ConstantLike.class)
        ? op.result(0).users().stream().allMatch(this::followsOperands) || op instanceof TosaOp
        : followsOperands(op);
  }

  private boolean followsOperands(Operation op) {
    return op instanceof TosaOp && !(op instanceof VariableOp || op instanceof VariableAccessOp);
  }

  @Override
  default void requireConvertible(Operation op, Diagnostics out) {
    boolean isWide =
        Stream.concat(op.operands().stream(), op.results().stream())
            .map(Elements::of)
            .anyMatch(element -> !convertElement(element).equals(element));
    out.require(
        aggressiveRewrite() || !isWide || !followsOperands(op) || computesNoNewNumber(op),
        "its result may need all 64 bits");
  }

  private static boolean computesNoNewNumber(Operation op) {
    if (op instanceof ArgMaxOp argmax) {
      Shape input = argmax.input().type().shape();
      return input.hasRank()
          && !input.isDynamic(argmax.axis())
          && input.dim(argmax.axis()) <= Integer.MAX_VALUE;
    }
    return Movement.onlyMoves(op)
        || op instanceof ConstOp
        || op instanceof CastOp
        || op instanceof ClampOp
        || op instanceof DimOp
        || op instanceof ControlFlowOp
        || op instanceof YieldOp;
  }

  @Override
  default Optional<Value<?>> cast(Value<?> value, Type wanted, Builder builder) {
    return wanted instanceof TensorType tensor
        ? Optional.of(new TosaOps(builder).cast(tensor, value.as(TensorType.class)).output())
        : Optional.empty();
  }

  @Override
  default Optional<String> advice(Operation op) {
    return Optional.of("the option aggressive-rewrite narrows it even so");
  }
}
