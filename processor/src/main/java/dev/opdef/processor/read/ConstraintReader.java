package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.constraint.AnyOf;
import dev.opdef.dsl.constraint.BuiltBy;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.dsl.constraint.ExactType;
import dev.opdef.dsl.constraint.HasElementType;
import dev.opdef.dsl.constraint.HasRank;
import dev.opdef.dsl.constraint.MemRefOf;
import dev.opdef.dsl.constraint.Not;
import dev.opdef.dsl.constraint.ShapedOf;
import dev.opdef.dsl.constraint.TensorOf;
import dev.opdef.dsl.constraint.VectorOf;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.text.Text;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.Wording;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads constraint annotations, and the classes that stand for constraints in them. */
final class ConstraintReader {
  /** What a constraint can test. */
  enum Subject {
    TYPE,
    ATTRIBUTE,
    /** An attribute or a parameter's Java value. */
    VALUE
  }

  /**
   * A constraint as it was read.
   *
   * @param refines whether its description continues another
   * @param contents all that it says, if that is only a rank or an element type
   */
  record Read(
      ConstraintModel model, Subject subject, boolean refines, Optional<Contents> contents) {
    Read(ConstraintModel model, Subject subject, boolean refines) {
      this(model, subject, refines, Optional.empty());
    }

    static Read of(Contents contents) {
      return new Read(contents.asRefinement(), Subject.TYPE, true, Optional.of(contents));
    }

    String description() {
      return model.description();
    }

    ConditionModel condition() {
      return model.condition();
    }
  }

  private static final Map<String, String> CONTAINERS =
      Map.of(
          TensorOf.class.getName(), "TensorType",
          VectorOf.class.getName(), "VectorType",
          MemRefOf.class.getName(), "MemRefType");

  /** MLIR's words, where they are not the class's name. */
  private static final Map<ClassName, String> NOUNS =
      Map.of(
          Ir.TYPE,
          "any type",
          Ir.ATTRIBUTE,
          "any attribute",
          Ir.SHAPED_TYPE,
          "shaped",
          Ir.SYMBOL_REF_ATTRIBUTE,
          "symbol reference attribute",
          Ir.in("type", "TensorType"),
          "tensor",
          Ir.in("type", "VectorType"),
          "vector",
          Ir.in("type", "MemRefType"),
          "memref",
          Ir.in("type", "IntegerType"),
          "integer",
          Ir.in("type", "FloatType"),
          "floating-point",
          Ir.in("type", "IndexType"),
          "index");

  private final Mirrors mirrors;
  private final RuleReader rules;
  private final Phrases phrases;
  private final Set<TypeElement> open = new HashSet<>();
  private final Map<TypeElement, Optional<Read>> withoutElements = new HashMap<>();

  ConstraintReader(Mirrors mirrors, Namespaces namespaces) {
    this.mirrors = mirrors;
    rules = new RuleReader(mirrors, namespaces, this);
    phrases = new Phrases(mirrors, namespaces, this);
  }

  Phrases phrases() {
    return phrases;
  }

  RuleReader rules() {
    return rules;
  }

  /** Returns the constraint that an annotation states, if it states one. */
  Optional<Read> read(Applied applied) {
    Optional<Read> known = withoutElements.get(applied.type());
    if (known != null) {
      return known;
    }
    int mistakes = mirrors.reporter().count();
    Optional<Read> read = primitive(applied).or(() -> composed(applied));
    if (applied.type().getEnclosedElements().isEmpty() && mirrors.reporter().count() == mistakes) {
      withoutElements.put(applied.type(), read);
    }
    return read;
  }

  private Optional<Read> primitive(Applied applied) {
    String container = CONTAINERS.get(applied.type().getQualifiedName().toString());
    if (container != null) {
      return Optional.of(shaped(applied, mirrors.element(Ir.in("type", container))));
    }
    if (applied.is(ShapedOf.class)) {
      return Optional.of(shaped(applied, applied.typeElement("type")));
    }
    if (applied.is(HasElementType.class)) {
      return Optional.of(elementType(applied, "value"));
    }
    if (applied.is(HasRank.class)) {
      return Optional.of(rank(applied, "value"));
    }
    if (applied.is(AnyOf.class)) {
      return Optional.of(anyOf(applied, "value"));
    }
    if (applied.is(Not.class)) {
      Read refused = ofClass(applied.typeElement("value"), applied.place("value"));
      ConditionModel condition = new ConditionModel.Not(refused.condition());
      return Optional.of(
          read(
              "Not" + refused.model().name(),
              "anything but " + refused.description(),
              Wording.phrase(Wording.words("anything but"), refused.model().wording()),
              condition,
              refused.subject()));
    }
    if (applied.is(BuiltBy.class)) {
      return Optional.of(built(applied));
    }
    return applied.is(ExactType.class) ? Optional.of(exact(applied)) : Optional.empty();
  }

  private static Read read(
      String name, String description, Wording wording, ConditionModel condition, Subject subject) {
    return new Read(new ConstraintModel(name, description, wording, condition), subject, false);
  }

  private Read exact(Applied applied) {
    String text = applied.string("value");
    try {
      String type = Text.of(Text.parseType(text));
      return read(
          Names.upperCamel(type),
          type,
          Wording.code(type),
          new ConditionModel.Exactly(type),
          Subject.TYPE);
    } catch (DiagnosticException e) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT,
          applied.place("value"),
          "'"
              + text
              + "' is no builtin type, such as ui8 or vector<4xf32>; for a dialect's, use @BuiltBy");
      return anything();
    }
  }

  private Read built(Applied applied) {
    TypeElement supplier = applied.typeElement("value");
    ClassName generic = ClassName.get(Supplier.class);
    ClassName name = mirrors.instantiable(supplier, generic, applied.place("value"));
    if (mirrors
        .inheritedArgument(supplier.asType(), generic)
        .filter(supplied -> mirrors.extendsClass(supplied, Ir.TYPE))
        .isEmpty()) {
      mirrors.unfit(
          supplier, applied.place("value"), name.simpleName() + " must be a Supplier of a Type");
    }
    return read(
        name.simpleName(),
        noun(supplier),
        phrases.ofClass(supplier),
        new ConditionModel.Built(name, true),
        Subject.TYPE);
  }

  private static Read anything() {
    return read(
        "AnyType", "any type", Wording.words("any type"), ConditionModel.anything(), Subject.TYPE);
  }

  private Read anyOf(Applied applied, String element) {
    List<Read> options =
        applied.list(element).stream()
            .map(each -> ofClass(applied.typeElement(each), applied.place(each)))
            .toList();
    if (options.isEmpty()) {
      if (applied.is(AnyOf.class)) {
        mirrors.error(
            Mistake.BAD_CONSTRAINT, applied.place(), "@AnyOf without options accepts nothing");
      }
      return anything();
    }
    return read(
        options.size() == 1 ? options.get(0).model().name() : "AnyOf",
        options.stream().map(Read::description).collect(Collectors.joining(" or ")),
        Wording.either(options.stream().map(each -> each.model().wording()).toList()),
        ConditionModel.anyOf(options.stream().map(Read::condition).toList()),
        commonSubject(options, applied));
  }

  private Subject commonSubject(List<Read> parts, Applied applied) {
    Set<Subject> subjects = EnumSet.noneOf(Subject.class);
    parts.forEach(part -> subjects.add(part.subject()));
    if (subjects.contains(Subject.TYPE) && subjects.size() > 1) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT,
          applied.place(),
          applied.name() + " mixes constraints on types with constraints on attributes");
    }
    return subjects.isEmpty() ? Subject.TYPE : subjects.iterator().next();
  }

  private Read shaped(Applied applied, TypeElement container) {
    Read element = anyOf(applied, "value");
    if (element.subject() != Subject.TYPE
        || !mirrors.extendsClass(container.asType(), Ir.SHAPED_TYPE)) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT,
          applied.place(),
          applied.name() + " needs a ShapedType, and constraints on types for its elements");
    }
    Contents contents = new Contents(Optional.of(element.model()), ranks(applied, "ranks"));
    return new Read(
        contents.in(
            mirrors.publicName(container, applied.place()),
            containerNoun(container),
            phrases.ofClass(container)),
        Subject.TYPE,
        false);
  }

  /** Reads the element types that an annotation lists under {@code element}. */
  Read elementType(Applied applied, String element) {
    Read options = anyOf(applied, element);
    if (options.subject() != Subject.TYPE || applied.list(element).isEmpty()) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT,
          applied.place(),
          applied.name() + " needs constraints on types for the elements");
    }
    return Read.of(new Contents(Optional.of(options.model()), List.of()));
  }

  /** Reads the ranks that an annotation lists under {@code element}. */
  Read rank(Applied applied, String element) {
    List<Integer> ranks = ranks(applied, element);
    if (ranks.isEmpty() || ranks.stream().anyMatch(rank -> rank < 0)) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT, applied.place(), applied.name() + " needs ranks of 0 or more");
      return anything();
    }
    return Read.of(new Contents(Optional.empty(), ranks));
  }

  private static List<Integer> ranks(Applied applied, String element) {
    return applied.list(element).stream()
        .map(rank -> applied.as(rank, Number.class).intValue())
        .toList();
  }

  /** Reads an annotation that carries other constraints, a predicate, or both. */
  private Optional<Read> composed(Applied applied) {
    List<Applied> carried = applied.carried();
    Optional<Applied> described = Applied.last(carried, Constraint.class);
    if (!open.add(applied.type())) {
      described.ifPresent(
          ignored ->
              mirrors.error(
                  Mistake.BAD_CONSTRAINT,
                  applied.place(),
                  applied.name() + " is defined in terms of itself"));
      return described.map(ignored -> anything());
    }
    List<Read> parts = new ArrayList<>();
    try {
      carried.forEach(meta -> read(meta).ifPresent(parts::add));
    } finally {
      open.remove(applied.type());
    }
    Optional<Applied> implementation = Applied.last(carried, ImplementedBy.class);
    if (implementation.isPresent() && Applied.last(carried, Trait.class).isEmpty()) {
      if (described.isEmpty()) {
        mirrors.error(
            Mistake.BAD_CONSTRAINT,
            applied.place(),
            applied.name() + " needs a @Constraint that describes it");
      }
      predicate(applied, implementation.get()).ifPresent(parts::add);
    }
    if (parts.isEmpty() && described.isEmpty()) {
      return Optional.empty();
    }
    if (described.isEmpty() && parts.size() == 1 && parts.get(0).contents().isPresent()) {
      return Optional.of(parts.get(0));
    }
    ConditionModel condition = ConditionModel.allOf(parts.stream().map(Read::condition).toList());
    Wording carriedWords = wording(parts, Wording.NONE);
    ConstraintModel model =
        new ConstraintModel(
            applied.type().getSimpleName().toString(),
            described
                .map(text -> rules.describe(text.string("value"), applied))
                .orElseGet(() -> describe(parts, "")),
            described
                .map(text -> phrases.ofConstraint(applied, text, condition, carriedWords))
                .orElse(carriedWords),
            condition);
    boolean refines =
        described.map(text -> text.flag("refines")).orElse(parts.stream().allMatch(Read::refines));
    return Optional.of(new Read(model, commonSubject(parts, applied), refines));
  }

  /** Joins the descriptions of constraints that must all hold; refinements follow {@code base}. */
  static String describe(List<Read> parts, String base) {
    String main =
        parts.stream()
            .filter(part -> !part.refines())
            .map(Read::description)
            .collect(Collectors.joining(" and "));
    String refinements =
        parts.stream()
            .filter(Read::refines)
            .map(Read::description)
            .distinct()
            .collect(Collectors.joining(" "));
    return ((main.isEmpty() ? base : main) + " " + refinements).strip();
  }

  /** As {@link #describe}, in the words of the reference. */
  static Wording wording(List<Read> parts, Wording base) {
    Map<Boolean, List<Wording>> byRefining =
        parts.stream()
            .collect(
                Collectors.partitioningBy(
                    Read::refines,
                    Collectors.mapping(part -> part.model().wording(), Collectors.toList())));
    Wording main = Wording.joined(" and ", byRefining.getOrDefault(false, List.of()));
    List<Wording> refinements =
        byRefining.getOrDefault(true, List.of()).stream().distinct().toList();
    return Wording.phrase(main.isEmpty() ? base : main, Wording.joined(" and ", refinements));
  }

  private Optional<Read> predicate(Applied applied, Applied implementation) {
    TypeElement record = rules.recordOf(implementation);
    Optional<TypeElement> tested =
        mirrors
            .inheritedArgument(record.asType(), ClassName.get(Predicate.class))
            .flatMap(Mirrors::classOf);
    if (tested.isEmpty()) {
      mirrors.unfit(
          record,
          applied.place(),
          record.getSimpleName() + " must implement Predicate of a type or attribute class");
      return Optional.empty();
    }
    ClassName subject = mirrors.publicName(tested.get(), applied.place());
    return rules
        .read(applied, record, List.of())
        .map(
            rule ->
                read(
                    "",
                    "",
                    Wording.NONE,
                    new ConditionModel.Satisfies(subject, rule),
                    subjectOf(tested.get())));
  }

  private Subject subjectOf(TypeElement tested) {
    if (mirrors.extendsClass(tested.asType(), Ir.TYPE)) {
      return Subject.TYPE;
    }
    return mirrors.extendsClass(tested.asType(), Ir.ATTRIBUTE) ? Subject.ATTRIBUTE : Subject.VALUE;
  }

  /** Returns whether a class literal stands for a constraint. */
  boolean isConstraint(TypeElement type, Place place) {
    return type.getKind() == ElementKind.ANNOTATION_TYPE
        ? read(Applied.withDefaults(type, place)).isPresent()
        : subjectOf(type) != Subject.VALUE;
  }

  /** Reads a class literal: a constraint annotation, or a class of types or attributes. */
  Read ofClass(TypeElement type, Place place) {
    if (type.getKind() == ElementKind.ANNOTATION_TYPE) {
      Applied applied = Applied.withDefaults(type, place);
      if (applied.values().size() < Families.instanceMethods(type).size()) {
        mirrors.error(
            Mistake.BAD_CONSTRAINT,
            place,
            applied.name()
                + " needs values; put it, with them, on an annotation of your own and name that");
        return anything();
      }
      Optional<Read> read = read(applied);
      if (read.isPresent()) {
        return read.get();
      }
    } else if (subjectOf(type) != Subject.VALUE) {
      ClassName name = mirrors.publicName(type, place);
      String values =
          mirrors.extendsClass(name, Ir.SHAPED_TYPE) && NOUNS.containsKey(name)
              ? " of any type values"
              : "";
      boolean buildable =
          Applied.find(type, TypeDef.class).filter(found -> found.flag("buildable")).isPresent()
              && !KindReader.hasBody(type, TypeDef.class);
      ConditionModel condition =
          buildable
              ? ConditionModel.allOf(
                  List.of(instancesOf(name), new ConditionModel.Built(name, false)))
              : instancesOf(name);
      return read(
          name.equals(Ir.TYPE) ? "AnyType" : name.simpleName(),
          noun(type) + values,
          condition.exactType().map(Wording::code).orElseGet(() -> phrases.ofClass(type)),
          condition,
          subjectOf(type));
    }
    mirrors.error(
        Mistake.BAD_CONSTRAINT,
        place,
        type.getSimpleName()
            + " is neither a constraint annotation nor a class of types or attributes");
    return anything();
  }

  static String containerNoun(TypeElement container) {
    return Applied.find(container, Constraint.class)
        .map(described -> described.string("noun"))
        .filter(word -> !word.isEmpty())
        .orElseGet(() -> noun(container));
  }

  private static ConditionModel instancesOf(ClassName name) {
    if (name.equals(Ir.in("type", "IndexType"))) {
      return new ConditionModel.Exactly("index");
    }
    return name.equals(Ir.TYPE) ? ConditionModel.anything() : new ConditionModel.InstanceOf(name);
  }

  /** Returns what to call the instances of a class. */
  static String noun(TypeElement type) {
    return Applied.find(type, Constraint.class)
        .map(described -> described.string("value"))
        .orElse(
            NOUNS.getOrDefault(
                ClassName.get(type),
                Names.snake(type.getSimpleName().toString()).replace('_', ' ')));
  }
}
