package dev.opdef.tosa.internal.validate;

import static dev.opdef.tosa.Extension.EXT_DYNAMIC;
import static dev.opdef.tosa.Extension.EXT_MXFP;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.SpecificationVersion.V1_0;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.SpecificationVersion;
import dev.opdef.tosa.TargetEnv;
import dev.opdef.tosa.TosaAttributes;
import dev.opdef.tosa.TosaOp;
import dev.opdef.tosa.ValidationOption;
import dev.opdef.tosa.rule.GatedValue;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds the least target on which a model passes strict validation. */
public final class LeastTarget {
  private static final List<List<Profile>> PROFILE_SETS =
      List.of(List.of(PRO_INT), List.of(PRO_FP), List.of(PRO_INT, PRO_FP));

  private static final Requirement DYNAMIC = new Requirement(V1_0, List.of(), List.of(EXT_DYNAMIC));

  private final Map<OpDefinition, OpFacts> facts = new HashMap<>();

  /** Each entry is a list of alternatives, of which the target must meet one. */
  private final Set<List<Requirement>> demands = new LinkedHashSet<>();

  /** One warning for each kind of unregistered op for whose sake the target is dynamic. */
  private final Map<String, Diagnostic> doubts = new LinkedHashMap<>();

  private LeastTarget() {}

  /**
   * Returns the target with the lowest level, then version, then the fewest profiles.
   *
   * @throws DiagnosticException with the faults that no target accepts
   */
  public static TargetEnv of(Operation root, Consumer<Diagnostic> warnings) {
    LeastTarget search = new LeastTarget();
    root.walk(TosaOp.class, search::collect);
    List<Diagnostic> errors = List.of();
    for (Level level : List.of(Level.EIGHT_K, Level.NONE)) {
      for (SpecificationVersion version : SpecificationVersion.values()) {
        Optional<TargetEnv> target = search.smallest(version, level);
        if (target.isPresent()) {
          errors = Validator.validate(root, target.get(), Set.of(ValidationOption.STRICT));
          if (errors.isEmpty()) {
            search.doubts.values().forEach(warnings);
            return target.get();
          }
        }
      }
    }
    throw new DiagnosticException(errors);
  }

  private void collect(TosaOp op) {
    OpFacts known = facts.computeIfAbsent(op.definition(), OpFacts::of);
    List<Requirement> alternatives = known.table().alternatives(op);
    if (!alternatives.isEmpty()) {
      demands.add(alternatives);
    }
    for (GatedValue gate : known.gates()) {
      if (gate.appliesTo(op)) {
        demands.add(List.of(OpFacts.requirementOf(gate)));
      }
    }
    for (ValueMember operand : known.variableOperands(op, false)) {
      demands.add(List.of(DYNAMIC));
      OpFacts.unregisteredSource(op, operand).ifPresent(source -> doubt(op, operand, source));
    }
  }

  private void doubt(TosaOp op, ValueMember operand, Operation source) {
    String message =
        String.format(
            "'%s' op needs the extension 'dynamic' for %s: %s",
            op.operationName(), operand, Validator.whyUnknown(source));
    doubts.putIfAbsent(source.operationName(), Diagnostic.warning(op.location(), message));
  }

  private Optional<TargetEnv> smallest(SpecificationVersion version, Level level) {
    return PROFILE_SETS.stream()
        .flatMap(
            profiles ->
                withExtensions(TosaAttributes.targetEnv(version, level, profiles, List.of()))
                    .stream())
        .findFirst();
  }

  /** Meets the demands that leave the least choice first, each with the fewest new extensions. */
  private Optional<TargetEnv> withExtensions(TargetEnv base) {
    TargetEnv target = base;
    for (List<Requirement> demand :
        demands.stream().sorted(Comparator.comparing(List::size)).toList()) {
      TargetEnv before = target;
      Optional<TargetEnv> next =
          demand.stream()
              .filter(each -> each.hasVersion(base) && each.hasProfile(base))
              .map(each -> adding(before, each.extensions()))
              .filter(each -> Validator.faultsOf(each).isEmpty())
              .min(
                  Comparator.comparing(LeastTarget::usesDeprecated)
                      .thenComparing(each -> each.extensions().size()));
      if (next.isEmpty()) {
        return next;
      }
      target = next.get();
    }
    return Optional.of(target);
  }

  private static boolean usesDeprecated(TargetEnv target) {
    return target.extensions().contains(EXT_MXFP);
  }

  private static TargetEnv adding(TargetEnv target, List<Extension> more) {
    List<Extension> all =
        Stream.concat(target.extensions().stream(), more.stream()).distinct().sorted().toList();
    return TosaAttributes.targetEnv(
        target.specificationVersion(), target.level(), target.profiles(), all);
  }
}
