package dev.opdef.core.internal.example;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.core.func.FuncOp;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.Block;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Region;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.definition.StructureRule;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.HasAncestorRule;
import dev.opdef.ir.rule.HasParentRule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Makes a whole program of an example. Where an op may stand can be any Java predicate, so the
 * likely hosts are tried in turn, each in the form of its own example.
 */
final class Framer {
  /** A whole program, and the ops of the example in it. */
  private record Placement(ModuleOp program, List<Operation> ops) {}

  private final Context context;
  private final List<OpDefinition> withRegions;
  private final Set<OpDefinition> hostsInUse = new HashSet<>();

  Framer(Context context) {
    this.context = context;
    withRegions =
        context.ops().stream()
            .filter(
                op -> !op.regions().isEmpty() && !ModuleOp.class.isAssignableFrom(op.javaType()))
            .toList();
  }

  /**
   * Returns the example in the first frame in which it verifies.
   *
   * @throws DiagnosticException with the errors in the frame that suits it best, if there is none
   */
  ModuleOp complete(ExampleText example) {
    return place(example).program();
  }

  /** Returns the region of that frame which holds the example, unless it stands in the module. */
  Optional<Region> hostOf(ExampleText example) {
    Placement placement = place(example);
    return placement.ops().stream()
        .filter(op -> !op.has(Symbol.class))
        .flatMap(op -> op.parentBlock().flatMap(Block::parentRegion).stream())
        .filter(region -> region != placement.program().regions().get(0))
        .findFirst();
  }

  private Placement place(ExampleText example) {
    ModuleOp fragment = example.parse(context);
    List<Operation> ops = fragment.body().operations();
    List<Optional<OpDefinition>> hosts =
        new ArrayList<>(hostsFor(ops).stream().map(Optional::of).toList());
    // In a module, a use may come before its definition, so a function is the stricter test.
    boolean standsAlone = ops.stream().allMatch(op -> op.resultCount() + op.operandCount() == 0);
    hosts.add(standsAlone ? 0 : hosts.size(), Optional.empty());
    List<Diagnostic> bestErrors = List.of();
    long bestFit = Long.MAX_VALUE;
    for (Optional<OpDefinition> host : hosts) {
      ModuleOp copy = example.parse(context);
      List<Operation> moved = copy.body().operations();
      Optional<ModuleOp> program =
          host.isEmpty() ? Optional.of(Graft.inPlace(copy)) : graft(copy, host.get());
      List<Diagnostic> errors = program.map(Operation::verify).orElse(List.of());
      if (program.isPresent() && errors.isEmpty()) {
        return new Placement(program.get(), moved);
      }
      long fit =
          program.isEmpty() ? Long.MAX_VALUE : moved.stream().mapToLong(Framer::brokenTraits).sum();
      if (fit < bestFit) {
        bestFit = fit;
        bestErrors = errors;
      }
    }
    throw new DiagnosticException(bestErrors);
  }

  /** Returns the ops that traits name as a parent, then functions, then others of the dialects. */
  private List<OpDefinition> hostsFor(List<Operation> ops) {
    List<OpRef> named = new ArrayList<>();
    Set<String> dialects = new HashSet<>();
    for (Operation op : ops) {
      op.definition().rules(HasParentRule.class).forEach(rule -> named.addAll(rule.value()));
      op.definition().rules(HasAncestorRule.class).forEach(rule -> named.addAll(rule.value()));
      dialects.add(op.definition().dialect());
    }
    Predicate<OpDefinition> function = op -> FunctionLikeOp.class.isAssignableFrom(op.javaType());
    Predicate<OpDefinition> related = op -> dialects.contains(op.dialect());
    return Stream.<Predicate<OpDefinition>>of(
            op -> named.stream().anyMatch(kind -> kind.javaType().isAssignableFrom(op.javaType())),
            function.and(related),
            op -> op.javaType() == FuncOp.class,
            related)
        .flatMap(wanted -> withRegions.stream().filter(wanted))
        .filter(host -> !hostsInUse.contains(host))
        .distinct()
        .toList();
  }

  /** Puts a fragment into the first valid example of {@code host} that has a body. */
  private Optional<ModuleOp> graft(ModuleOp fragment, OpDefinition host) {
    hostsInUse.add(host);
    try {
      for (int i = 0; i < host.examples().size(); i++) {
        Optional<ModuleOp> frame = frame(ExampleText.of(host.name(), host.examples(), i));
        Optional<Block> body =
            frame.stream()
                .flatMap(program -> find(program, host).stream())
                .flatMap(op -> op.regions().stream())
                .flatMap(region -> region.blocks().stream())
                .findFirst();
        if (body.isPresent()) {
          Graft.into(body.get(), fragment);
          return frame;
        }
      }
      return Optional.empty();
    } finally {
      hostsInUse.remove(host);
    }
  }

  private Optional<ModuleOp> frame(ExampleText example) {
    try {
      return Optional.of(complete(example));
    } catch (DiagnosticException reportedAsItsOwnFailure) {
      return Optional.empty();
    }
  }

  /** Counts the traits that do not hold. Only those about the op's place differ between frames. */
  private static long brokenTraits(Operation op) {
    return op.definition().traits().stream().filter(trait -> !holds(trait.rule(), op)).count();
  }

  @SuppressWarnings("unchecked") // The processor takes no other predicate for a trait.
  private static boolean holds(Object rule, Operation op) {
    try {
      if (rule instanceof StructureRule structure) {
        structure.verifyStructure(op, Diagnostics.of(op));
      }
      return !(rule instanceof Predicate<?>) || ((Predicate<Operation>) rule).test(op);
    } catch (RuntimeException refusedOrUnprepared) {
      return false;
    }
  }

  static List<Operation> find(Operation root, OpDefinition definition) {
    List<Operation> found = new ArrayList<>();
    root.walk(found::add);
    found.removeIf(op -> op.definition() != definition);
    return found;
  }
}
