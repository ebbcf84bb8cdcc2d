package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.dsl.constraint.BF16;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ElementCount;
import dev.opdef.dsl.constraint.ExactType;
import dev.opdef.dsl.constraint.F16;
import dev.opdef.dsl.constraint.F32;
import dev.opdef.dsl.constraint.F4E2M1FN;
import dev.opdef.dsl.constraint.F64;
import dev.opdef.dsl.constraint.F6E2M3FN;
import dev.opdef.dsl.constraint.F6E3M2FN;
import dev.opdef.dsl.constraint.F8E4M3FN;
import dev.opdef.dsl.constraint.F8E5M2;
import dev.opdef.dsl.constraint.F8E8M0FNU;
import dev.opdef.dsl.constraint.I1;
import dev.opdef.dsl.constraint.I16;
import dev.opdef.dsl.constraint.I32;
import dev.opdef.dsl.constraint.I4;
import dev.opdef.dsl.constraint.I48;
import dev.opdef.dsl.constraint.I64;
import dev.opdef.dsl.constraint.I8;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.IntegerOf;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.dsl.constraint.ShapedOf;
import dev.opdef.dsl.constraint.SignlessInteger;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.constraint.VectorOf;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.tools.internal.ods.constraint.Condition.Computed;
import dev.opdef.tools.internal.ods.constraint.Condition.Exactly;
import dev.opdef.tools.internal.ods.constraint.Condition.Inner;
import dev.opdef.tools.internal.ods.constraint.Condition.Is;
import dev.opdef.tools.internal.ods.constraint.Condition.Measures;
import dev.opdef.tools.internal.ods.constraint.Condition.Standard;
import dev.opdef.tools.internal.ods.constraint.Condition.Step;
import dev.opdef.tools.internal.ods.constraint.Condition.Step.Builtin;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Literals;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Use;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says conditions with annotations, and declares one for each that another has to name. */
final class ConstraintWriter {
  private static final Map<String, Class<? extends Annotation>> SCALARS =
      Stream.of(
              I1.class,
              I4.class,
              I8.class,
              I16.class,
              I32.class,
              I48.class,
              I64.class,
              Index.class,
              F16.class,
              BF16.class,
              F32.class,
              F64.class,
              F8E4M3FN.class,
              F8E5M2.class,
              F8E8M0FNU.class,
              F6E2M3FN.class,
              F6E3M2FN.class,
              F4E2M1FN.class)
          .collect(
              Collectors.toUnmodifiableMap(
                  type -> type.getSimpleName().toLowerCase(Locale.ROOT), type -> type));

  private static final Map<JavaClass, Class<? extends Annotation>> CONTAINERS =
      Map.of(
          JavaClass.of(TensorType.class), TensorOf.class,
          JavaClass.of(VectorType.class), VectorOf.class,
          JavaClass.of(MemRefType.class), MemRefOf.class);

  private static final JavaClass SHAPED = JavaClass.of(ShapedType.class);

  private static final Note WEAKENED =
      new Note(
          Note.Kind.PREDICATE,
          "The part of its predicate that only C++ can decide, so it accepts more.");

  /** The most options that the name of a choice lists. */
  private static final int NAMED_OPTIONS = 4;

  private final Helpers helpers;
  private final Function<Condition, Optional<Def>> named;
  private final Predicate<Def> isWeakened;

  /**
   * Prepares to write for one dialect.
   *
   * @param named finds the record that has a name for a condition
   * @param isWeakened says whether a record's condition accepts more than the record
   */
  ConstraintWriter(
      Helpers helpers, Function<Condition, Optional<Def>> named, Predicate<Def> isWeakened) {
    this.isWeakened = isWeakened;
    this.helpers = helpers;
    this.named = named;
  }

  /** Returns the most specific class of which all that meets a condition is an instance. */
  static Optional<JavaClass> classOf(Condition condition) {
    return condition.parts().stream()
        .flatMap(part -> classOfPart(part).stream())
        .min(Comparator.comparing(SHAPED::equals));
  }

  private static Optional<JavaClass> classOfPart(Condition part) {
    if (part instanceof Exactly exact && !exact.text().contains("<")) {
      String text = exact.text();
      return Optional.of(
          JavaClass.of(
              text.equals("index")
                  ? IndexType.class
                  : text.equals("none")
                      ? NoneType.class
                      : text.matches("[su]?i\\d+") ? IntegerType.class : FloatType.class));
    }
    if (part instanceof Standard standard
        && (standard.annotation().is(SignlessInteger.class)
            || standard.annotation().is(IntegerOf.class))) {
      return Optional.of(JavaClass.of(IntegerType.class));
    }
    if (part instanceof Computed computed) {
      return Optional.of(computed.subject()).filter(type -> !type.equals(JavaClass.of(Type.class)));
    }
    return part instanceof Is is ? Optional.of(is.type()) : Optional.empty();
  }

  /** Returns annotations for a condition on what is known to be of a class. */
  List<Use> annotations(Condition condition, Optional<JavaClass> known) {
    List<Condition> rest = new ArrayList<>(condition.parts());
    List<Use> uses = new ArrayList<>();
    Optional<JavaClass> container =
        classOf(condition).filter(type -> BuiltinClasses.isA(type, ShapedType.class));
    container.filter(CONTAINERS::containsKey).ifPresent(specific -> rest.remove(new Is(SHAPED)));
    known.ifPresent(type -> rest.remove(new Is(type)));
    Optional<Condition> ranks =
        rest.stream()
            .filter(part -> part instanceof Measures measures && measures.rank())
            .findFirst();
    Condition element = condition.inner(Builtin.ELEMENT);
    boolean namesContainer =
        container
            .filter(type -> CONTAINERS.containsKey(type) && rest.contains(new Is(type)))
            .isPresent();
    if (namesContainer || ranks.isPresent() || !element.equals(Condition.always())) {
      uses.add(container(container.orElse(SHAPED), element, ranks));
      rest.remove(new Is(container.orElse(SHAPED)));
      ranks.ifPresent(rest::remove);
      ranks.ifPresent(given -> rest.remove(new Standard(Use.of(Ranked.class))));
    }
    rest.removeIf(part -> part instanceof Inner inner && inner.step() == Builtin.ELEMENT);
    for (Condition part : rest) {
      Use use = single(part);
      // An annotation stands only once in one place.
      uses.add(
          uses.stream().anyMatch(earlier -> earlier.type().equals(use.type()))
              ? Use.of(declare(part, Optional.empty()))
              : use);
    }
    return uses;
  }

  private Use container(JavaClass type, Condition element, Optional<Condition> ranks) {
    Class<? extends Annotation> specific = CONTAINERS.get(type);
    Use use =
        specific != null ? Use.of(specific) : Use.of(ShapedOf.class).with("type", type.literal());
    use = element.equals(Condition.always()) ? use : use.with("value", choice(element));
    return ranks.isPresent() ? use.with("ranks", numbers((Measures) ranks.get())) : use;
  }

  private Use single(Condition part) {
    if (part instanceof Exactly exact) {
      Class<? extends Annotation> marker = SCALARS.get(exact.text().toLowerCase(Locale.ROOT));
      return marker != null
          ? Use.of(marker)
          : Use.of(ExactType.class, Literals.string(exact.text()));
    } else if (part instanceof Standard standard) {
      return standard.annotation();
    } else if (part instanceof Measures measures) {
      return measures.rank()
          ? container(SHAPED, Condition.always(), Optional.of(part))
          : Use.of(ElementCount.class, numbers(measures));
    } else if (part instanceof Computed computed) {
      return Use.of(helpers.of(computed));
    } else if (part instanceof Inner inner && inner.step() instanceof Step.Accessor accessor) {
      return Use.of(helpers.of(accessor)).with("value", classFor(inner.condition()).literal());
    } else if (part instanceof Condition.Not not) {
      return Use.of(dev.opdef.dsl.constraint.Not.class, classFor(not.refused()).literal());
    }
    return Use.of(
        dev.opdef.dsl.constraint.AnyOf.class,
        Literals.array(part.options().stream().map(option -> classFor(option).literal())));
  }

  private String choice(Condition condition) {
    Stream<Condition> options =
        named.apply(condition).isPresent() ? Stream.of(condition) : condition.options().stream();
    return Literals.array(options.map(option -> classFor(option).literal()));
  }

  private static String numbers(Measures measures) {
    return Literals.array(measures.values().stream().map(Literals::number));
  }

  private JavaClass classFor(Condition condition) {
    Optional<JavaClass> type = classOf(condition);
    if (type.isPresent() && annotations(condition, type).isEmpty()) {
      return type.get();
    }
    List<Use> uses = annotations(condition, Optional.empty());
    return uses.size() == 1 && uses.get(0).elements().isEmpty()
        ? uses.get(0).type()
        : declare(condition, named.apply(condition));
  }

  /**
   * Declares an annotation for a condition, with the name and the words of its record if it has
   * one.
   */
  JavaClass declare(Condition condition, Optional<Def> source) {
    Optional<String> summary =
        source.map(def -> def.string("summary")).filter(text -> !text.isEmpty());
    String name =
        source
            .filter(def -> !def.isAnonymous())
            .map(ConstraintWriter::nameOf)
            .orElseGet(() -> nameOf(condition));
    List<Note> notes = source.filter(isWeakened).isPresent() ? List.of(WEAKENED) : List.of();
    return helpers.once(
        List.of(condition, summary, notes),
        name,
        type -> {
          List<Use> uses = new ArrayList<>();
          // Braces would stand for the annotation's elements.
          summary.ifPresent(
              text ->
                  uses.add(
                      Use.of(
                          Constraint.class,
                          Literals.string(text.replace('{', '[').replace('}', ']')))));
          uses.addAll(annotations(condition, Optional.empty()));
          return helpers.annotation(
              type, summary.orElse(Helpers.wordsOf(name)), notes, uses, List.of());
        });
  }

  /** {@code LLVM_Type} needs its prefix, where {@code LLVM_AnyFloat} does not. */
  private static String nameOf(Def record) {
    return JavaNames.type(
        BuiltinClasses.find(record.shortName()).isPresent() ? record.name() : record.shortName(),
        "Is");
  }

  String nameOf(Condition condition) {
    Optional<Def> record =
        named
            .apply(condition)
            .filter(
                def ->
                    condition instanceof Condition.AllOf || condition instanceof Condition.AnyOf);
    if (record.isPresent()) {
      return nameOf(record.get());
    }
    if (condition instanceof Condition.AllOf all) {
      List<Condition> implied =
          classOf(all).filter(CONTAINERS::containsKey).isPresent()
              ? List.of(new Is(SHAPED))
              : List.of();
      return all.without(implied).parts().stream()
          .sorted(
              Comparator.comparing(part -> part instanceof Is ? 0 : part instanceof Inner ? 2 : 1))
          .map(this::nameOfPart)
          .distinct()
          .collect(Collectors.joining());
    }
    return nameOfPart(condition);
  }

  private String nameOfPart(Condition part) {
    if (part instanceof Condition.AnyOf any) {
      String more = any.options().size() > NAMED_OPTIONS ? "OrOthers" : "";
      return any.options().stream()
              .limit(NAMED_OPTIONS)
              .map(this::nameOf)
              .collect(Collectors.joining("Or"))
          + more;
    } else if (part instanceof Condition.Not not) {
      return "Not" + nameOf(not.refused());
    } else if (part instanceof Inner inner) {
      return "Of" + nameOf(inner.condition());
    } else if (part instanceof Is is) {
      return JavaNames.type(is.type().simpleName().replaceFirst("(?<=.)(Type|Attribute)$", ""), "");
    } else if (part instanceof Exactly exact) {
      return JavaNames.type(exact.text(), "");
    } else if (part instanceof Computed computed) {
      return computed.name();
    } else if (part instanceof Measures measures) {
      return (measures.rank() ? "Rank" : "Length")
          + measures.values().stream()
              .limit(NAMED_OPTIONS)
              .map(Object::toString)
              .collect(Collectors.joining("Or"));
    }
    Use use = single(part);
    return use.type().simpleName()
        + use.elements().stream()
            .map(each -> JavaNames.type(each.code(), ""))
            .collect(Collectors.joining());
  }
}
