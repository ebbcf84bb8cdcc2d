package dev.opdef.processor.check;

import dev.opdef.dsl.rewrite.Absorbing;
import dev.opdef.dsl.rewrite.Idempotent;
import dev.opdef.dsl.rewrite.IdentityOnSameType;
import dev.opdef.dsl.rewrite.Involution;
import dev.opdef.dsl.rewrite.KeepsSplat;
import dev.opdef.dsl.rewrite.Neutral;
import dev.opdef.dsl.rewrite.WithItself;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.ir.internal.number.NumberLiterals;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Checks that an op has the operands and results that its laws speak of. */
public final class LawRules {
  /** The traits that stand for rules. */
  public static final List<Class<? extends Annotation>> LAWS =
      List.of(
          Involution.class,
          Idempotent.class,
          Neutral.class,
          Absorbing.class,
          WithItself.class,
          IdentityOnSameType.class,
          KeepsSplat.class);

  private final OpModel op;
  private final TraitReports reports;
  private final Set<List<String>> elements = new HashSet<>();

  LawRules(OpModel op, TraitReports reports) {
    this.op = op;
    this.reports = reports;
  }

  /** Returns the complaint about a text that should have been a literal. */
  public static String notALiteral(String text) {
    return "'" + text + "' is no literal; write one such as 0, -1, true, smin, 1.0, -0.0 or inf";
  }

  void check() {
    reports.uses(LAWS).forEach(this::check);
    if (op.operands().size() == 1 && op.trait(Idempotent.class).isPresent()) {
      reports
          .uses(Involution.class)
          .forEach(
              law -> reports.conflict(false, law, "and @Idempotent say that the op does nothing"));
    }
  }

  private void check(TraitModel law) {
    List<ValueModel> operands = op.operands();
    boolean isOnElement = law.is(Neutral.class) || law.is(Absorbing.class);
    boolean isBinary = operands.size() == 2 && operands.stream().noneMatch(ValueModel::mayBeAbsent);
    if (op.results().size() != 1 || op.results().get(0).mayBeAbsent()) {
      reports.conflict(true, law, "needs exactly one result");
    } else if (operands.isEmpty() || operands.get(0).mayBeAbsent()) {
      reports.conflict(true, law, "needs a first operand that is a single value");
    } else if (!op.regions().isEmpty()) {
      reports.conflict(true, law, "is for an op without regions; write a @Rewrite method");
    } else if (!isBinary
        && (isOnElement
            || law.is(WithItself.class)
            || (law.is(Idempotent.class) && operands.size() > 1))) {
      reports.conflict(true, law, "needs exactly two operands; write a @Rewrite method");
    } else if (isOnElement || law.is(WithItself.class)) {
      checkLiterals(law, isOnElement ? side(law) : "");
    }
  }

  /** Returns the operand that is the constant, or "" if it may be either. */
  private String side(TraitModel law) {
    List<String> names = op.operands().stream().map(ValueModel::name).toList();
    String name = texts(law, "operand").get(0);
    if (!name.isEmpty() && !names.contains(name)) {
      reports.conflict(true, law, "names no operand '" + name + "'" + Reporter.advice(name, names));
    }
    if (op.trait(Commutative.class).isPresent()) {
      return "";
    }
    return name.isEmpty() ? names.get(1) : name;
  }

  private void checkLiterals(TraitModel law, String side) {
    for (String literal : texts(law, "value")) {
      if (!NumberLiterals.isValid(literal)) {
        reports.conflict(true, law, "is wrong: " + notALiteral(literal));
      } else if (!law.is(WithItself.class) && !elements.add(List.of(side, literal))) {
        reports.conflict(true, law, "is the second law for " + literal + " there; remove one");
      }
    }
  }

  private static List<String> texts(TraitModel law, String element) {
    return TraitReports.listed(law, element, Argument.Constant.class).stream()
        .map(constant -> constant.value().toString())
        .toList();
  }
}
