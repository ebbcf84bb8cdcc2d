package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.dsl.constraint.BuiltBy;
import dev.opdef.dsl.constraint.ExactType;
import dev.opdef.tools.internal.ods.constraint.Condition.Exactly;
import dev.opdef.tools.internal.ods.constraint.Condition.Inner;
import dev.opdef.tools.internal.ods.constraint.Condition.Is;
import dev.opdef.tools.internal.ods.constraint.Condition.Standard;
import dev.opdef.tools.internal.ods.constraint.Condition.Step.Builtin;
import dev.opdef.tools.internal.ods.cpp.Expression;
import dev.opdef.tools.internal.ods.cpp.Predicates;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.records.Dump;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives the members of one dialect's declarations their constraints. */
public final class Constraints {
  /**
   * What a constraint on a type has become.
   *
   * @param type the class of the types that meet it, if they have one
   * @param lossy whether it accepts more than its record
   * @param hidesShape whether it accepts a dialect's type whose shape only C++ knows
   */
  public record OfType(
      Optional<JavaClass> type, List<Use> annotations, boolean lossy, boolean hidesShape) {}

  /**
   * What a constraint on an attribute has become.
   *
   * @param lossy whether it accepts more than its record
   */
  public record OfAttribute(Condition condition, boolean lossy) {}

  private final Draft draft;

  private final ConditionReader reader;
  private final Helpers helpers;
  private final ConstraintWriter writer;
  private final Map<Def, OfType> types = new HashMap<>();
  private final Map<Def, OfAttribute> attributes = new HashMap<>();
  private final Map<Condition, Def> named = new HashMap<>();
  private final Set<Def> weakened = new HashSet<>();
  private final Set<Def> visited = new HashSet<>();
  private final Map<Dump, Map<Def, Def>> predicateOwners = new HashMap<>();
  private final Map<Dump, List<JavaClass>> shapedTypes = new HashMap<>();

  public Constraints(Draft draft, Dialect dialect) {
    this.draft = draft;

    reader = new ConditionReader(draft, dialect);
    helpers = new Helpers(draft, dialect);

    writer =
        new ConstraintWriter(
            helpers, condition -> Optional.ofNullable(named.get(condition)), weakened::contains);
  }

  public Helpers helpers() {
    return helpers;
  }

  /** Returns the constraint of an operand, a result or a parameter. */
  public OfType ofType(Def constraint) {
    return types.computeIfAbsent(constraint, this::readType);
  }

  private OfType readType(Def constraint) {
    Approximation approximation = new Approximation();
    List<JavaClass> shaped =
        shapedTypes.computeIfAbsent(constraint.dump(), dump -> draft.shapedTypesBeside(constraint));
    Condition exact = reader.read(Predicates.of(constraint));
    Map<Def, Def> owners =
        predicateOwners.computeIfAbsent(constraint.dump(), Constraints::namedByPredicate);
    constraint.def("predicate").ifPresent(pred -> learnNames(pred, owners));
    Condition condition = approximation.of(exact);
    Condition declaredClass =
        new Approximation().of(reader.instanceOf(constraint.string("cppType")));
    if (approximation.isLossy() && ConstraintWriter.classOf(condition).isEmpty()) {
      // The accessor in C++ casts to this class.
      condition = Condition.allOf(declaredClass, condition);
    }
    condition =
        approximation.admitting(
            shaped, condition.equals(Condition.never()) ? Condition.always() : condition);
    if (approximation.isLossy()) {
      weakened.add(constraint);
    }
    Condition accepted = condition;
    boolean hidesShape =
        approximation.hidesShape()
            || shaped.stream()
                .map(Is::new)
                .anyMatch(
                    type ->
                        accepted.options().stream()
                            .anyMatch(option -> option.parts().contains(type)));
    // MLIR writes a dialect's type without its name only if the accessor in C++ has its class.
    Optional<JavaClass> type =
        ConstraintWriter.classOf(condition)
            .filter(
                each -> BuiltinClasses.of(each).isPresent() || declaredClass.equals(new Is(each)));
    Optional<Use> built = built(constraint, condition);
    List<Use> annotations =
        built.isPresent() ? List.of(built.get()) : annotations(condition, type, constraint);
    return new OfType(type, annotations, approximation.isLossy() && built.isEmpty(), hidesShape);
  }

  /** Returns the annotation that lets a format leave out a type that C++ can build. */
  private Optional<Use> built(Def constraint, Condition condition) {
    if (condition instanceof Exactly
        || constraint.is("TypeDef")
        || !constraint.is("BuildableType")) {
      return Optional.empty();
    }
    return BuiltinTypes.builtBy(constraint)
        .map(text -> Use.of(ExactType.class, Literals.string(text)))
        .or(
            () ->
                helpers
                    .supplier(
                        Expression.parse(constraint.string("builderCall")),
                        writer.nameOf(condition),
                        constraint.string("summary"))
                    .map(supplier -> Use.of(BuiltBy.class, supplier.literal())));
  }

  /** A constraint that takes more than one plain annotation gets its own, and keeps its words. */
  private List<Use> annotations(Condition condition, Optional<JavaClass> type, Def constraint) {
    if (condition.equals(new Exactly("index"))) {
      return List.of();
    }
    Condition beyondClass = condition.without(type.<Condition>map(Is::new).stream().toList());
    boolean isPlain =
        beyondClass.equals(Condition.always())
            || beyondClass instanceof Exactly
            || beyondClass instanceof Standard;
    return isPlain
        ? writer.annotations(condition, type)
        : List.of(Use.of(writer.declare(condition, Optional.of(constraint))));
  }

  /** Remembers the named constraints that a predicate is made of, since its text has lost them. */
  private void learnNames(Def pred, Map<Def, Def> owners) {
    if (visited.add(pred)) {
      Def owner = owners.get(pred);
      if (owner != null) {
        Approximation approximation = new Approximation();
        named.putIfAbsent(approximation.of(reader.read(Predicates.of(owner))), owner);
        if (approximation.isLossy()) {
          weakened.add(owner);
        }
      }
      pred.defs("children").forEach(child -> learnNames(child, owners));
    }
  }

  private static Map<Def, Def> namedByPredicate(Dump dump) {
    Map<Def, Def> owners = new HashMap<>();
    for (Def constraint : dump.instancesOf("Type")) {
      constraint
          .def("predicate")
          .filter(pred -> !constraint.isAnonymous())
          .ifPresent(pred -> owners.putIfAbsent(pred, constraint));
    }
    return owners;
  }

  public OfAttribute ofAttribute(Def constraint) {
    return attributes.computeIfAbsent(
        constraint,
        key -> {
          Approximation approximation = new Approximation();
          Condition condition = approximation.ofAttribute(reader.read(Predicates.of(constraint)));
          return new OfAttribute(
              condition.equals(Condition.never()) ? Condition.always() : condition,
              approximation.isLossy());
        });
  }

  /**
   * Returns annotations for a condition on an attribute of a class, and on that attribute's type.
   */
  public List<Use> annotations(Condition condition, JavaClass known) {
    List<Condition> own =
        condition.parts().stream()
            .filter(part -> !(part instanceof Inner inner && inner.step() instanceof Builtin))
            .toList();
    List<Use> uses = new ArrayList<>(writer.annotations(Condition.allOf(own), Optional.of(known)));
    Condition ofType = condition.inner(Builtin.TYPE);
    if (!ofType.equals(Condition.always())) {
      uses.addAll(
          ofType instanceof Exactly
              ? writer.annotations(ofType, Optional.empty())
              : List.of(Use.of(writer.declare(ofType, Optional.ofNullable(named.get(ofType))))));
    }
    return uses;
  }
}
