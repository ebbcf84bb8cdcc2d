package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.trait.Allocates;
import dev.opdef.dsl.trait.AlwaysSpeculatable;
import dev.opdef.dsl.trait.Commutative;
import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Forwards;
import dev.opdef.dsl.trait.Frees;
import dev.opdef.dsl.trait.NoMemoryEffect;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Reads;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.dsl.trait.Replaces;
import dev.opdef.dsl.trait.SameOperandsAndResultElementType;
import dev.opdef.dsl.trait.SameOperandsAndResultRank;
import dev.opdef.dsl.trait.SameOperandsAndResultShape;
import dev.opdef.dsl.trait.SameOperandsAndResultType;
import dev.opdef.dsl.trait.SameOperandsElementType;
import dev.opdef.dsl.trait.SameOperandsShape;
import dev.opdef.dsl.trait.SameTypeOperands;
import dev.opdef.dsl.trait.SameVariadicOperandSize;
import dev.opdef.dsl.trait.SameVariadicResultSize;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.dsl.trait.Writes;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.TraitModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.List;

/** Checks that an op's traits agree with each other, and that it has the members they speak of. */
public final class TraitRules {
  private static final List<Class<? extends Annotation>> EFFECTS =
      List.of(Reads.class, Writes.class, Allocates.class, Frees.class, RecursiveEffects.class);
  private static final List<Class<? extends Annotation>> NEED_RESULTS =
      List.of(
          SameOperandsAndResultType.class,
          SameOperandsAndResultElementType.class,
          SameOperandsAndResultShape.class);
  private static final List<Class<? extends Annotation>> NEED_ONLY_OPERANDS =
      List.of(
          SameOperandsAndResultRank.class, SameOperandsElementType.class, SameOperandsShape.class);

  private final OpModel op;
  private final TraitReports reports;
  private final ClassFacts classes;

  private TraitRules(OpModel op, TraitReports reports, ClassFacts classes) {
    this.op = op;
    this.reports = reports;
    this.classes = classes;
  }

  /** Reports each standard trait that cannot hold on {@code op}, or that misleads. */
  public static void check(
      OpModel op, ClassFacts classes, OpOutline.Source outlines, Reporter reporter) {
    TraitReports reports = new TraitReports(op, reporter);
    TraitRules rules = new TraitRules(op, reports, classes);
    rules.checkEffects();
    op.trait(ConstantLike.class).ifPresent(rules::checkConstant);
    op.trait(Symbol.class).ifPresent(rules::checkSymbol);
    rules.checkCounts();
    rules.checkBranches();
    reports.uses(Replaces.class).forEach(rules::checkReplaced);
    new NestingRules(op, reports, classes, outlines).check();
    new AgreementRules(op, reports, classes).check();
    new LawRules(op, reports).check();
  }

  private void checkEffects() {
    if (op.trait(Pure.class).or(() -> op.trait(AlwaysSpeculatable.class)).isPresent()) {
      reports
          .uses(RecursivelySpeculatable.class)
          .forEach(trait -> reports.idle(trait, "the op is always speculatable"));
    }
    for (TraitModel claim :
        reports.uses(List.of(Pure.class, NoMemoryEffect.class, ConstantLike.class))) {
      for (TraitModel effect : reports.uses(EFFECTS)) {
        reports.conflict(
            false,
            claim,
            "contradicts @"
                + effect.annotation().simpleName()
                + ": a pass may erase the op, and the effect with it");
      }
    }
  }

  private void checkConstant(TraitModel trait) {
    if (!op.operands().isEmpty()) {
      reports.conflict(false, trait, "is for an op without operands");
    }
    if (op.attributes().isEmpty()) {
      reports.conflict(false, trait, "needs an attribute that holds the value");
    }
    if (op.results().size() != 1 || op.results().get(0).mayBeAbsent()) {
      reports.conflict(false, trait, "needs exactly one result");
    }
  }

  private void checkSymbol(TraitModel trait) {
    for (AttributeModel name : op.attributes()) {
      if (!name.name().equals("sym_name")) {
        continue;
      }
      if (!mayBeAString(name.kind())) {
        reports.conflict(!name.mayBeAbsent(), trait, "needs 'sym_name' to be a string");
      }
      if (op.results().stream().anyMatch(result -> !result.mayBeAbsent())) {
        reports.conflict(!name.mayBeAbsent(), trait, "is for an op without results");
      }
    }
  }

  private boolean mayBeAString(KindModel kind) {
    return kind instanceof KindModel.OfAttribute attribute
        ? classes.extendsClass(ClassName.get(StringAttribute.class), attribute.javaType())
        : kind == KindModel.Plain.STRING
            || kind == KindModel.Plain.SYMBOL_NAME
            || kind instanceof KindModel.Custom;
  }

  private void checkCounts() {
    List<ValueModel> operands = op.operands();
    for (TraitModel trait : reports.uses(NEED_RESULTS)) {
      if (operands.isEmpty() || op.results().isEmpty()) {
        reports.conflict(true, trait, "needs at least one operand and one result");
      }
    }
    if (operands.isEmpty()) {
      reports
          .uses(NEED_ONLY_OPERANDS)
          .forEach(trait -> reports.conflict(true, trait, "needs at least one operand"));
    }
    if (operands.size() < 2
        && operands.stream().noneMatch(each -> each.arity() == Arity.VARIADIC)) {
      reports
          .uses(List.of(Commutative.class, SameTypeOperands.class))
          .forEach(trait -> reports.idle(trait, "the op never has two operands"));
    }
    checkSizes(SameVariadicOperandSize.class, operands);
    checkSizes(SameVariadicResultSize.class, op.results());
  }

  private void checkSizes(Class<? extends Annotation> sameSize, List<ValueModel> values) {
    if (values.stream().filter(ValueModel::mayBeAbsent).count() < 2) {
      reports
          .uses(sameSize)
          .forEach(trait -> reports.idle(trait, "fewer than two of them vary in number"));
    }
  }

  private void checkBranches() {
    if (!op.successors().isEmpty() && op.trait(Terminator.class).isEmpty()) {
      SuccessorModel first = op.successors().get(0);
      reports
          .reporter()
          .report(
              !first.variadic(),
              Mistake.BAD_TRAIT,
              op.declaration().place(),
              "an op with the successor '" + first.name() + "' ends its block; add @Terminator");
    }
    for (TraitModel trait : reports.uses(Forwards.class)) {
      if (TraitReports.members(trait, "operands").get(0) instanceof ValueModel value
          && !value.operand()) {
        reports.conflict(false, trait, "takes operands, but '" + value.name() + "' is a result");
      }
      if (TraitReports.members(trait, "operands").get(0) instanceof ValueModel value
          && value.isGrouped()
          && TraitReports.members(trait, "to").get(0) instanceof SuccessorModel to
          && !to.variadic()) {
        reports.conflict(
            true,
            trait,
            String.format(
                "gives each group of '%s' to a successor of its own, so '%s' must be a List",
                value.name(), to.name()));
      }
    }
  }

  private void checkReplaced(TraitModel trait) {
    for (Argument.Constant retired :
        TraitReports.listed(trait, "attributes", Argument.Constant.class)) {
      if (op.attributes().stream().anyMatch(each -> each.name().equals(retired.value()))) {
        reports.conflict(false, trait, "retires '" + retired.value() + "', which the op still has");
      }
    }
  }
}
