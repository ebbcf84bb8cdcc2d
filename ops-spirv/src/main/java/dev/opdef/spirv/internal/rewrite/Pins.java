package dev.opdef.spirv.internal.rewrite;

import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.ConstantExpression;
import dev.opdef.spirv.constant.ConstantOp;
import dev.opdef.spirv.internal.Nesting;
import dev.opdef.spirv.internal.binary.DecorationNames;
import dev.opdef.spirv.rule.Components;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.CooperativeVectorType;

/** Tells the ops that no pass may fold, rewrite, merge or drop. */
public final class Pins {
  private static final int MAX_FOLDED_LENGTH = 2048;

  private Pins() {}

  public static boolean holdFor(Operation op) {
    return isDecorated(op)
        || op.parentOp().orElse(null) instanceof ConstantExpression
        || (op.resultCount() == 1 && takesOnlyConstants(op) && !mayBecomeConstant(op));
  }

  private static boolean isDecorated(Operation op) {
    DictionaryAttribute extra = op.extraAttributes();
    return !extra.isEmpty()
        && extra.asMap().keySet().stream().anyMatch(name -> DecorationNames.find(name).isPresent());
  }

  private static boolean takesOnlyConstants(Operation op) {
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operand(i).definingOp(ConstantOp.class).isEmpty()) {
        return false;
      }
    }
    return op.operandCount() > 0;
  }

  private static boolean mayBecomeConstant(Operation op) {
    Type type = op.result(0).type();
    Target target = Target.of(op);
    return !Nesting.holds(type, Pins::hasUnsuitableSize)
        && target.computesWith(Components.typeOf(type))
        && !(target.hasOwnFloatModes() && (hasFloats(type) || hasFloats(op.operand(0).type())));
  }

  /** It is specialized, or so long that folding would spell out what a null constant does not. */
  private static boolean hasUnsuitableSize(Type type) {
    return (type instanceof ArrayType || type instanceof CooperativeVectorType)
        ? CompositeType.partCountOf(type).orElse(Long.MAX_VALUE) > MAX_FOLDED_LENGTH
        : type instanceof AnyCooperativeMatrixType matrix && !matrix.shape().isStatic();
  }

  private static boolean hasFloats(Type type) {
    return Nesting.holds(type, part -> Components.typeOf(part) instanceof FloatType);
  }
}
