package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Block;
import dev.opdef.ir.Changes;
import dev.opdef.ir.Context;
import dev.opdef.ir.Dominance;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Blame;
import dev.opdef.ir.internal.verify.Verifier;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tries rules on ops, checks what they answer, and makes the replacement or takes all back. */
final class Firing {
  private final Changes changes;
  private final Match match;
  private final Map<RewriteRule, Diagnostic> warnings = new LinkedHashMap<>();
  private @Nullable String refusal;

  /**
   * Prepares to fire.
   *
   * @param changes a listener that watches the ops
   * @param isOpaque tells the ops that a pattern must not look through
   */
  Firing(Context context, Changes changes, Predicate<Operation> isOpaque) {
    this.changes = changes;
    match = new Match(context, isOpaque);
  }

  /** Returns, for each rule that has offered something invalid, the first such case. */
  List<Diagnostic> warnings() {
    return List.copyOf(warnings.values());
  }

  /** Returns why the last rule whose pattern did fit has not fired. */
  Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  /**
   * Returns whether a rule has changed the IR.
   *
   * @throws DiagnosticException if it has crashed, or left the IR invalid
   */
  boolean fire(RewriteRule rule, Operation op) {
    changes.clear();
    match.choices().reset();
    try {
      do {
        if (attempt(rule, op)) {
          return true;
        }
      } while (match.choices().next());
      return false;
    } catch (DiagnosticException invalid) {
      throw failure(rule, op, "has left the IR invalid: " + invalid.diagnostics().get(0).message());
    } catch (Misconduct misconduct) {
      throw failure(rule, op, Objects.requireNonNull(misconduct.getMessage()));
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError crash) {
      if (!changes.touchedExisting()) {
        changes.withdraw();
      }
      DiagnosticException blamed =
          new DiagnosticException(Blame.onPass("the rule " + rule.name(), op, crash));
      blamed.addSuppressed(crash);
      throw blamed;
    }
  }

  private boolean attempt(RewriteRule rule, Operation op) {
    Match.Outcome outcome;
    try {
      outcome = match.attempt(rule, op);
    } catch (DiagnosticException invalid) {
      return reject(rule, op, "has built an invalid op: " + invalid.diagnostics().get(0).message());
    }
    return switch (outcome) {
      case UNMATCHED -> false;
      case DECLINED -> takeBack("has declined");
      case EDITED -> keepEdits(op);
      case REPLACED -> replace(rule, op, match.replacement());
    };
  }

  private boolean keepEdits(Operation op) {
    if (!changes.touchedExisting()) {
      return takeBack("has changed nothing");
    }
    if (!Operations.isErased(op)) {
      if (op.has(Terminator.class)) {
        op.parentBlock().ifPresent(block -> block.append(op));
      }
      Verifier.verifyNew(op);
    }
    return true;
  }

  private boolean replace(RewriteRule rule, Operation op, List<? extends Value<?>> values) {
    if (Operations.isErased(op)) {
      throw new Misconduct("has erased the op that it returns a replacement for");
    }
    if (values.size() != op.resultCount()) {
      return reject(
          rule, op, "has given " + values.size() + " values for " + op.resultCount() + " results");
    }
    if (op.has(Terminator.class) && op.nextOp().isEmpty()) {
      return reject(rule, op, "has built no terminator in its place");
    }
    if (!changes.touchedExisting() && hasBuiltOversizedShape()) {
      return takeBack("has built a shape with too many elements");
    }
    boolean keepsOp = false;
    for (int i = 0; i < values.size(); i++) {
      Value<?> value = values.get(i);
      Type wanted = op.result(i).type();
      keepsOp |= AbstractOperation.definerOf(value) == op;
      if (!value.type().equals(wanted) && !retype(value, wanted)) {
        String problem = "has given '" + value.type() + "' for a result of type '" + wanted + "'";
        return areAkin(value.type(), wanted) ? takeBack(problem) : reject(rule, op, problem);
      }
      if (comesAfter(value, op)) {
        return reject(rule, op, "has given a value that is defined after the op");
      }
    }
    if (!keepsOp) {
      Operations.replace(op, values);
      return true;
    }
    for (int i = 0; i < values.size(); i++) {
      if (AbstractOperation.definerOf(values.get(i)) != op) {
        op.result(i).replaceAllUsesWith(values.get(i));
      }
    }
    return keepEdits(op);
  }

  /** Constants can spell out a shape that no text could hold. */
  private boolean hasBuiltOversizedShape() {
    for (Operation built : changes.built()) {
      for (int i = 0; !Operations.isErased(built) && i < built.resultCount(); i++) {
        Shape shape = Constants.shapeOf(built.result(i).type());
        if (shape.isStatic() && shape.elementCount() == Long.MAX_VALUE) {
          return true;
        }
      }
    }
    return false;
  }

  /** Inference may know more or fewer sizes than the type that the users were promised. */
  private boolean retype(Value<?> value, Type wanted) {
    Operation definer = AbstractOperation.definerOf(value);
    if (definer == null
        || !changes.isBuilt(definer)
        || value.isUsed()
        || !(value.type() instanceof ShapedType has && wanted instanceof ShapedType wants)
        || !has.elementType().equals(wants.elementType())
        || !has.shape().isCompatibleWith(wants.shape())) {
      return false;
    }
    value.as(Type.class).setType(wanted);
    try {
      Verifier.verifyNew(definer);
      return true;
    } catch (DiagnosticException refused) {
      value.as(Type.class).setType(has);
      return false;
    }
  }

  /** Types that differ in shape, quantization or signedness: a rule need not think of those. */
  private static boolean areAkin(Type one, Type other) {
    Type a = ShapedType.elementTypeOrSelf(one);
    Type b = ShapedType.elementTypeOrSelf(other);
    return a.equals(b)
        || hasDialectElements(one)
        || hasDialectElements(other)
        || (a instanceof IntegerType x && b instanceof IntegerType y && x.width() == y.width());
  }

  private static boolean hasDialectElements(Type type) {
    return type instanceof ShapedType shaped && !Constants.isNumber(shaped.elementType());
  }

  private static boolean comesAfter(Value<?> value, Operation op) {
    Operation definer = AbstractOperation.definerOf(value);
    return definer != null
        && op.isBeforeInBlock(definer)
        && !op.has(Terminator.class)
        && !op.parentBlock().flatMap(Block::parentRegion).filter(Dominance::isGraph).isPresent();
  }

  /** Takes back an answer that shows a mistake in the rule. */
  private boolean reject(RewriteRule rule, Operation op, String problem) {
    takeBack(problem);
    warnings.putIfAbsent(
        rule,
        Diagnostic.warning(op.location(), subject(rule, op) + problem + "; it was not applied"));
    return false;
  }

  private boolean takeBack(String reason) {
    if (changes.touchedExisting()) {
      throw new Misconduct(reason + ", after changing ops that were there before");
    }
    changes.withdraw();
    refusal = reason;
    return false;
  }

  private static String subject(RewriteRule rule, Operation op) {
    return "on this '" + op.operationName() + "' op, the rule " + rule.name() + " ";
  }

  private static DiagnosticException failure(RewriteRule rule, Operation op, String problem) {
    return new DiagnosticException(Diagnostic.error(op.location(), subject(rule, op) + problem));
  }

  /** A rule has done what cannot be taken back. */
  private static final class Misconduct extends RuntimeException {
    private static final long serialVersionUID = 1;

    Misconduct(String problem) {
      super(problem, null, false, false);
    }
  }
}
