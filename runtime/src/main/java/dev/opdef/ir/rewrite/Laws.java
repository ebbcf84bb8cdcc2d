package dev.opdef.ir.rewrite;

import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.verify.Verifier;
import dev.opdef.ir.rule.AbsorbingRule;
import dev.opdef.ir.rule.IdentityOnSameTypeRule;
import dev.opdef.ir.rule.NeutralRule;
import dev.opdef.ir.rule.WithItselfRule;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Turns the laws among an op's traits into rules. Each can also pose an instance of itself. */
final class Laws {
  private final OpDefinition definition;
  private final List<RewriteRule> rules = new ArrayList<>();

  private Laws(OpDefinition definition) {
    this.definition = definition;
  }

  static List<RewriteRule> of(OpDefinition op) {
    Laws laws = new Laws(op);
    for (IdentityOnSameTypeRule law : op.rules(IdentityOnSameTypeRule.class)) {
      laws.addIdentity(law.staticOnly());
    }
    if (op.has(Involution.class)) {
      laws.add("involution", "Twice is nothing.", Laws::cancel, Laws::poseTwice);
    }
    if (op.has(Idempotent.class) && op.operands().size() == 1) {
      laws.add("idempotent", "Twice is once.", Laws::absorbRepeat, Laws::poseTwice);
    } else if (op.has(Idempotent.class)) {
      laws.add(
          "idempotent", "A value with itself is that value.", Laws::keepEqual, Laws::poseEqual);
    }
    for (NeutralRule law : op.rules(NeutralRule.class)) {
      law.value().forEach(literal -> laws.addNeutral(literal, laws.position(law.operand())));
    }
    for (AbsorbingRule law : op.rules(AbsorbingRule.class)) {
      law.value().forEach(literal -> laws.addAbsorbing(literal, laws.position(law.operand())));
    }
    for (WithItselfRule law : op.rules(WithItselfRule.class)) {
      laws.addWithItself(law.value());
    }
    if (op.has(KeepsSplat.class)) {
      laws.add("keepsSplat", "A splat stays a splat.", Laws::keepSplat, Laws::poseSplat);
    }
    return laws.rules;
  }

  private void add(
      String name,
      String summary,
      BiConsumer<Operation, Match> matcher,
      BiPredicate<Operation, Rewriter> poser) {
    Class<? extends Operation> op = definition.javaType();
    rules.add(
        RewriteRule.forOp(op.getSimpleName() + "." + name, op)
            .summary(summary)
            .posedBy(poser)
            .build(matcher));
  }

  private int position(String operand) {
    return definition.operands().get(0).name().equals(operand) ? 0 : 1;
  }

  private void addIdentity(boolean staticOnly) {
    add(
        "identityOnSameType",
        "The op does nothing if the type stays the same.",
        (op, match) -> {
          if (!staticOnly || Constants.shapeOf(op.result(0).type()).isStatic()) {
            offer(op.operand(0), op, match);
          }
        },
        (op, rewriter) -> {
          Value<?> x = op.operand(0);
          if (!x.type().equals(op.result(0).type())) {
            op.setOperand(0, copyOn(x, x.type(), op, rewriter));
          }
          return !staticOnly || Constants.shapeOf(x.type()).isStatic();
        });
  }

  private void addNeutral(String literal, int position) {
    boolean commutes = definition.has(Commutative.class);
    add(
        "neutral(" + literal + ")",
        literal + " leaves the other operand as it is.",
        (op, match) -> {
          int at = find(literal, op, position, commutes);
          if (at >= 0 && Rewriter.keepsShape(op.operand(1 - at), op.operand(at))) {
            offer(op.operand(1 - at), op, match);
          }
        },
        (op, rewriter) ->
            poseConstant(literal, op, position, rewriter)
                && Rewriter.keepsShape(op.operand(1 - position), op.operand(position))
                && op.operand(1 - position).type().equals(op.result(0).type()));
  }

  private void addAbsorbing(String literal, int position) {
    boolean commutes = definition.has(Commutative.class);
    add(
        "absorbing(" + literal + ")",
        literal + " is the result, whatever the other operand.",
        (op, match) -> {
          int at = find(literal, op, position, commutes);
          if (at >= 0 && !offer(op.operand(at), op, match)) {
            match.rewriter().literal(op.result(0).type(), literal).ifPresent(match::replaceWith);
          }
        },
        (op, rewriter) -> poseConstant(literal, op, position, rewriter) && hasStaticResult(op));
  }

  private void addWithItself(String literal) {
    add(
        "withItself",
        "An integer with itself gives " + literal + ".",
        (op, match) -> {
          if (op.operand(0) == op.operand(1) && takesIntegers(op)) {
            match.rewriter().literal(op.result(0).type(), literal).ifPresent(match::replaceWith);
          }
        },
        (op, rewriter) -> takesIntegers(op) && hasStaticResult(op) && poseEqual(op, rewriter));
  }

  /** Returns which operand is the literal, or -1. */
  private static int find(String literal, Operation op, int position, boolean commutes) {
    if (Constants.is(op.operand(position), literal)) {
      return position;
    }
    return commutes && Constants.is(op.operand(1 - position), literal) ? 1 - position : -1;
  }

  /** Lets a value replace the result if it has the very same type, and returns whether it has. */
  private static boolean offer(Value<?> value, Operation op, Match match) {
    boolean fits = value.type().equals(op.result(0).type());
    if (fits) {
      match.replaceWith(value);
    }
    return fits;
  }

  private static boolean takesIntegers(Operation op) {
    return Integers.isInteger(ShapedType.elementTypeOrSelf(op.operand(0).type()));
  }

  private static boolean hasStaticResult(Operation op) {
    return Constants.shapeOf(op.result(0).type()).isStatic();
  }

  private static void cancel(Operation op, Match match) {
    Operation inner = repeated(op, match);
    // Through another element type, such as a coarser quantized one, something may be lost.
    if (inner != null && elementOf(inner.result(0)).equals(elementOf(op.result(0)))) {
      offer(inner.operand(0), op, match);
    }
  }

  private static Type elementOf(Value<?> value) {
    return ShapedType.elementTypeOrSelf(value.type());
  }

  private static void absorbRepeat(Operation op, Match match) {
    if (repeated(op, match) != null) {
      offer(op.operand(0), op, match);
    }
  }

  /** Returns the op that gives the first operand, if it says the same in all else. */
  private static @Nullable Operation repeated(Operation op, Match match) {
    Operation inner = match.op(op.operand(0), op.definition().javaType());
    if (inner == null || inner.operandCount() != op.operandCount()) {
      return null;
    }
    for (int i = 1; i < op.operandCount(); i++) {
      if (inner.operand(i) != op.operand(i)) {
        return null;
      }
    }
    for (AttributeMember<?> member : op.definition().attributes()) {
      if (!valueOf(member, inner).equals(valueOf(member, op))) {
        return null;
      }
    }
    return inner;
  }

  private static Optional<Attribute> valueOf(AttributeMember<?> member, Operation op) {
    return Optional.ofNullable(member.stored(op)).or(member::defaultValue);
  }

  private static void keepEqual(Operation op, Match match) {
    if (op.operand(0) == op.operand(1)) {
      offer(op.operand(0), op, match);
    }
  }

  private static void keepSplat(Operation op, Match match) {
    Tensor splat = Constants.splatOf(op.operand(0));
    if (splat != null) {
      match.rewriter().splat(op.result(0).type(), splat.element(0)).ifPresent(match::replaceWith);
    }
  }

  /** Builds a copy of an op with another first operand and result type. */
  private static Value<?> copyOn(Value<?> operand, Type type, Operation op, Rewriter rewriter) {
    Operation copy = rewriter.builder().insert(op.copy());
    copy.setOperand(0, operand);
    copy.result(0).as(Type.class).setType(type);
    Verifier.verifyNew(copy);
    return copy.result(0);
  }

  /** An op that changes the type, as a transpose does, must go there and back and there again. */
  private static boolean poseTwice(Operation op, Rewriter rewriter) {
    Value<?> x = op.operand(0);
    Value<?> once = copyOn(x, op.result(0).type(), op, rewriter);
    boolean keepsType = once.type().equals(x.type());
    op.setOperand(0, keepsType ? once : copyOn(once, x.type(), op, rewriter));
    return keepsType || op.has(Involution.class);
  }

  private static boolean poseEqual(Operation op, Rewriter rewriter) {
    op.setOperand(1, op.operand(0));
    return Constants.shapeOf(op.operand(0).type()).equals(Constants.shapeOf(op.result(0).type()));
  }

  private static boolean poseConstant(
      String literal, Operation op, int position, Rewriter rewriter) {
    return set(op, position, rewriter.literal(op.operand(position).type(), literal));
  }

  private static boolean poseSplat(Operation op, Rewriter rewriter) {
    return set(op, 0, rewriter.constant(op.operand(0).type(), -3)) && hasStaticResult(op);
  }

  private static boolean set(Operation op, int position, Optional<Value<?>> operand) {
    operand.ifPresent(value -> op.setOperand(position, value));
    return operand.isPresent();
  }
}
