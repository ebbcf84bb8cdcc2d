package dev.opdef.processor.check;

import dev.opdef.dsl.trait.DefaultDialect;
import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.HasAncestor;
import dev.opdef.dsl.trait.HasParent;
import dev.opdef.dsl.trait.ImplicitTerminator;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.RecursiveEffects;
import dev.opdef.dsl.trait.RecursivelySpeculatable;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.dsl.trait.SingleBlocksAreGraphs;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.processor.model.Argument.OpRef;
import dev.opdef.processor.model.OpModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.TraitModel;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.function.Predicate;

/** Checks the traits that speak of an op's regions, and of the ops around it. */
record NestingRules(
    OpModel op, TraitReports reports, ClassFacts classes, OpOutline.Source outlines) {
  private static final List<Class<? extends Annotation>> OF_REGIONS =
      List.of(
          SingleBlock.class,
          ImplicitTerminator.class,
          NoTerminator.class,
          NoRegionArguments.class,
          IsolatedFromAbove.class,
          GraphRegions.class,
          SingleBlocksAreGraphs.class,
          RecursiveEffects.class,
          RecursivelySpeculatable.class,
          DefaultDialect.class,
          SymbolTable.class);

  void check() {
    reports.uses(List.of(HasParent.class, HasAncestor.class)).forEach(this::checkAround);
    if (op.regions().isEmpty()) {
      reports.uses(OF_REGIONS).forEach(trait -> reports.idle(trait, "the op has no region"));
      return;
    }
    op.regions().forEach(this::checkBlocks);
    if (op.regions().size() > 1 || op.regions().get(0).variadic()) {
      long fixed = op.regions().stream().filter(region -> !region.variadic()).count();
      reports
          .uses(SymbolTable.class)
          .forEach(trait -> reports.conflict(fixed > 1, trait, "needs exactly one region"));
    }
    if (!op.entryArguments().isEmpty()) {
      reports
          .uses(NoRegionArguments.class)
          .forEach(trait -> reports.conflict(false, trait, "contradicts @EntryArguments"));
    }
    reports.uses(ImplicitTerminator.class).forEach(this::checkTerminator);
  }

  private void checkBlocks(RegionModel region) {
    if (region.minBlocks() > 1) {
      for (TraitModel trait :
          reports.uses(List.of(SingleBlock.class, GraphRegions.class, SymbolTable.class))) {
        reports.conflict(
            !region.variadic(),
            trait,
            "allows one block, but '" + region.name() + "' has minBlocks = " + region.minBlocks());
      }
    } else if (region.maxBlocks() == 0) {
      for (TraitModel trait : reports.uses(List.of(ImplicitTerminator.class, SymbolTable.class))) {
        reports.conflict(
            trait.is(SymbolTable.class) && !region.variadic(),
            trait,
            "needs a block, but '" + region.name() + "' has maxBlocks = 0");
      }
    }
  }

  private void checkTerminator(TraitModel trait) {
    OpRef named = (OpRef) trait.argument("value");
    boolean waived = op.trait(NoTerminator.class).isPresent();
    if (waived) {
      reports.conflict(false, trait, "contradicts @NoTerminator");
    }
    boolean needed =
        !waived
            && op.regions().stream()
                .anyMatch(region -> !region.variadic() && region.maxBlocks() > 0);
    OpRef first = (OpRef) op.trait(ImplicitTerminator.class).orElseThrow().argument("value");
    if (areOtherOps(first, named)) {
      reports.conflict(
          false,
          trait,
          "names " + named.name() + ", but each region must also end in " + first.name());
    }
    OpOutline end = outlines.outlineOf(named.type()).orElse(null);
    if (end == null) {
      return;
    }
    String names = "names " + named.name() + ", ";
    if (!end.has(Terminator.class)) {
      reports.conflict(needed, trait, names + "which is no @Terminator");
    } else if (end.named(HasParent.class).stream().anyMatch(parents -> !isAmong(parents))) {
      reports.conflict(needed, trait, names + "whose @HasParent leaves out " + op.name());
    }
  }

  /** Only a third op that extends both can be each of two such. */
  private boolean areOtherOps(OpRef one, OpRef other) {
    return classes.areUnrelated(one.type(), other.type())
        && outlines.outlineOf(one.type()).isPresent()
        && outlines.outlineOf(other.type()).isPresent();
  }

  private boolean isAmong(List<OpRef> kinds) {
    return kinds.stream()
        .anyMatch(kind -> classes.extendsClass(op.declaration().type(), kind.type()));
  }

  /** These are warnings, as an op that extends one of those named could still be the parent. */
  private void checkAround(TraitModel trait) {
    List<OpRef> kinds = TraitReports.listed(trait, "value", OpRef.class);
    boolean direct = trait.is(HasParent.class);
    if (kinds.isEmpty()) {
      reports.conflict(true, trait, "names no op");
    } else if (noneCan(
        kinds, around -> around.members().stream().anyMatch(RegionModel.class::isInstance))) {
      reports.conflict(false, trait, "names only ops that have no region");
    } else if (kinds.stream().allMatch(kind -> kind.type().equals(op.declaration().type()))) {
      reports.conflict(false, trait, "names only the op itself, so none can be the outermost");
    } else if (direct
        && op.trait(Symbol.class).isPresent()
        && noneCan(kinds, around -> around.has(SymbolTable.class))) {
      reports.conflict(false, trait, "names no @SymbolTable, in which a @Symbol must stand");
    } else if (direct && excludesFirstParents(kinds)) {
      reports.conflict(false, trait, "names none of the ops that the inherited @HasParent allows");
    }
  }

  private boolean noneCan(List<OpRef> kinds, Predicate<OpOutline> suits) {
    return kinds.stream()
        .allMatch(kind -> outlines.outlineOf(kind.type()).filter(suits.negate()).isPresent());
  }

  private boolean excludesFirstParents(List<OpRef> kinds) {
    return TraitReports.listed(op.trait(HasParent.class).orElseThrow(), "value", OpRef.class)
        .stream()
        .allMatch(first -> kinds.stream().allMatch(kind -> areOtherOps(first, kind)));
  }
}
