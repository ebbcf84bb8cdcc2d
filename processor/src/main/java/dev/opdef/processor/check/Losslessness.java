package dev.opdef.processor.check;

import dev.opdef.processor.format.FormatElement;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.Inference;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.model.TypeStep;
import dev.opdef.processor.model.ValueModel;

/**
 * Tells the syntaxes that say all of an op from those that the printer must try by reading back.
 * What depends on one op's values, such as an empty block, the printer sees for itself.
 */
public final class Losslessness {
  private Losslessness() {}

  /**
   * Returns whether the checks of the op's format, or its author's promise, make a trial needless.
   */
  public static boolean isKnown(OpModel op) {
    if (op.syntax() instanceof SyntaxModel.Formatted format) {
      return !format.source().ambiguous()
          && format.steps().stream().noneMatch(Losslessness::mayPassALimit)
          && !runsGroupsTogether(op, format)
          && !(format.infersResults() && op.inference().filter(Losslessness::isWeak).isPresent())
          && FormatElement.all(format.elements(), FormatElement.class).stream()
              .allMatch(Losslessness::isKnown);
    }
    return op.syntax() instanceof SyntaxModel.HandWritten syntax && syntax.lossless();
  }

  /** The parser makes only so many results of one type. */
  private static boolean mayPassALimit(TypeStep step) {
    return step instanceof TypeStep.Ranged && !step.target().operand();
  }

  /** Empty groups make an anchor present, but leave no trace in a flat list. */
  private static boolean runsGroupsTogether(OpModel op, SyntaxModel.Formatted format) {
    return op.operands().stream().anyMatch(ValueModel::isGrouped)
        && FormatElement.all(format.elements(), FormatElement.class).stream()
            .anyMatch(
                each ->
                    each instanceof FormatElement.Every
                        || (each instanceof FormatElement.TypeOf type && type.every()));
  }

  /** Returns whether a valid op may have other results than those inferred. */
  private static boolean isWeak(Inference inference) {
    return inference instanceof Inference.ByMethod rule && (rule.shapesOnly() || !rule.verified());
  }

  private static boolean isKnown(FormatElement element) {
    if (element instanceof FormatElement.Custom custom) {
      return custom.directive().lossless();
    } else if (element instanceof FormatElement.Whitespace space) {
      // What starts a line may be the name of an op.
      return !space.text().equals("\n");
    } else if (element instanceof FormatElement.TypeOf type) {
      // The body of a dialect's type may start and end with anything.
      return !type.stripped();
    }
    return !(element instanceof FormatElement.Variable variable
            && variable.member() instanceof AttributeModel attribute)
        || isKnown(attribute, variable.qualified());
  }

  private static boolean isKnown(AttributeModel member, boolean qualified) {
    KindModel kind = member.kind();
    if (kind instanceof KindModel.OfEnum) {
      // An absent property is written 'none', which may be a case too.
      return !(member.optional() && member.property().isPresent());
    }
    if (kind instanceof KindModel.OfAttribute attribute
        && member.typed()
        && !attribute.javaType().packageName().equals(Ir.ATTRIBUTE.packageName())) {
      // One whose type is none takes a colon that follows for its own.
      return false;
    }
    if (kind instanceof KindModel.Custom custom) {
      return custom.lossless();
    }
    return qualified || !(kind instanceof KindModel.OfAttribute attribute && attribute.declared());
  }
}
