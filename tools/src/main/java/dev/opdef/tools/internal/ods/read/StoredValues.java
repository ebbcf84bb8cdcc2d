package dev.opdef.tools.internal.ods.read;

import dev.opdef.dsl.Dense;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.constraint.ExactType;
import dev.opdef.dsl.constraint.Index;
import dev.opdef.dsl.constraint.Max;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.ods.constraint.BuiltinTypes;
import dev.opdef.tools.internal.ods.constraint.Condition;
import dev.opdef.tools.internal.ods.constraint.Condition.Exactly;
import dev.opdef.tools.internal.ods.constraint.Condition.Inner;
import dev.opdef.tools.internal.ods.constraint.Condition.Is;
import dev.opdef.tools.internal.ods.constraint.Condition.Step.Builtin;
import dev.opdef.tools.internal.ods.constraint.Constraints;
import dev.opdef.tools.internal.ods.cpp.CppNames;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.scope.Enums;
import dev.opdef.tools.internal.ods.scope.JavaValue;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Chooses the Java type of an op's attribute or native property. */
final class StoredValues {
  private static final Pattern INTEGER_TYPE = Pattern.compile("([su]?)i(\\d{1,2})|index");
  private static final JavaClass ATTRIBUTE = JavaClass.of(Attribute.class);

  /**
   * A way to hold an attribute.
   *
   * @param sameText whether a format spells it as MLIR does
   * @param lossy whether it accepts more than its record
   */
  record Stored(JavaValue value, boolean sameText, boolean lossy) {
    static final Stored ANYTHING = new Stored(JavaValue.of(ATTRIBUTE), false, true);
  }

  private final Draft draft;
  private final Dialect dialect;
  private final Constraints constraints;

  StoredValues(Reading reading) {
    draft = reading.draft();
    dialect = reading.dialect();
    constraints = reading.constraints();
  }

  Stored ofAttribute(Def attribute) {
    List<Def> chain = attribute.chain("baseAttr");
    Def base = chain.get(chain.size() - 1);
    boolean isConfined = chain.stream().anyMatch(link -> link.is("ConfinedAttr"));
    Optional<Entry> declared = draft.value(base.string("storageType"), dialect.namespace());
    Optional<JavaValue> enumeration =
        Enums.isEnum(base)
            ? draft.enums().numbered(base, dialect)
            : declared.flatMap(draft.enums()::named);
    if (enumeration.isPresent()) {
      return new Stored(enumeration.get(), true, isConfined);
    }
    if (Enums.isEnum(base)) {
      return Stored.ANYTHING;
    }

    Constraints.OfAttribute constraint = constraints.ofAttribute(attribute);
    Condition condition = constraint.condition();
    Optional<JavaClass> dialectClass = declared.flatMap(draft::classOf);
    if (dialectClass.isPresent()) {
      return new Stored(instance(dialectClass.get(), condition), true, constraint.lossy());
    }
    String storage = CppNames.plain(base.string("storageType"));
    Optional<String> valueType = base.def("valueType").flatMap(BuiltinTypes::builtBy);
    Optional<Stored> plain =
        base.def("elementAttr")
            .flatMap(this::array)
            .map(
                list ->
                    new Stored(
                        list.value(), true, list.lossy() || (constraint.lossy() && isConfined)))
            .or(
                () ->
                    plain(storage, base, valueType.orElse(""))
                        .map(
                            value ->
                                new Stored(
                                    value,
                                    true,
                                    constraint.lossy() && (!value.isList() || isConfined))));
    if (plain.isPresent()) {
      // The Java type stands for the class, the type and the elements; bounds and lengths are left.
      List<Condition> bounds =
          condition.parts().stream()
              .filter(part -> !(part instanceof Is || part instanceof Inner))
              .toList();
      return new Stored(
          plain.get().value().with(constraints.annotations(Condition.allOf(bounds), ATTRIBUTE)),
          true,
          plain.get().lossy());
    }
    if (storage.equals("TypeAttr")) {
      return new Stored(heldType(condition), true, constraint.lossy());
    }
    Class<?> type = draft.builtinClass(storage, dialect).orElse(Attribute.class);
    // MLIR leaves out a type that it can build.
    boolean losesType =
        valueType.filter(text -> !text.equals("none")).isPresent()
            && type != AffineMapAttribute.class;
    boolean asksForElements = !condition.inner(Builtin.EACH).equals(Condition.always());
    return new Stored(
        instance(JavaClass.of(type), condition), !losesType, constraint.lossy() || asksForElements);
  }

  private JavaValue instance(JavaClass type, Condition condition) {
    return JavaValue.of(type).with(constraints.annotations(condition, type));
  }

  private JavaValue heldType(Condition condition) {
    Condition held = condition.inner(Builtin.TYPE);
    return held instanceof Is is && BuiltinClasses.of(is.type()).isPresent()
        ? JavaValue.of(is.type())
        : JavaValue.of(JavaClass.of(Type.class))
            .with(constraints.annotations(new Inner(Builtin.TYPE, held), ATTRIBUTE));
  }

  /** Returns the type of plain Java that stands for a builtin attribute. */
  private Optional<JavaValue> plain(String storage, Def base, String valueType) {
    return switch (storage) {
      case "UnitAttr" -> Optional.of(JavaValue.BOOLEAN.with(Use.of(Unit.class)));
      case "BoolAttr" -> Optional.of(JavaValue.BOOLEAN);
      case "IntegerAttr" -> integer(valueType);
      case "FloatAttr" ->
          valueType.matches("f(32|64)")
              ? Optional.of(JavaValue.floating(Long.parseLong(valueType.substring(1))))
              : Optional.empty();
      case "StringAttr" ->
          Optional.of(
                  base.name().equals("SymbolNameAttr")
                      ? JavaValue.STRING.with(Use.of(SymbolName.class))
                      : JavaValue.STRING)
              .filter(string -> valueType.matches("none|"));

      default -> JavaValue.denseArray(storage);
    };
  }

  private Optional<JavaValue> integer(String type) {
    Matcher integer = INTEGER_TYPE.matcher(type);
    if (type.equals("i1") || !integer.matches()) {
      return Optional.of(JavaValue.BOOLEAN).filter(truth -> type.equals("i1"));
    }
    if (type.matches("i(8|16|32|64)")) {
      return Optional.of(JavaValue.integer(Long.parseLong(integer.group(2))));
    }
    boolean fitsLong = type.equals("index") || Long.parseLong(integer.group(2)) <= Long.SIZE;
    return Optional.of(
            JavaValue.integer(Long.SIZE)
                .with(
                    constraints.annotations(new Inner(Builtin.TYPE, new Exactly(type)), ATTRIBUTE)))
        .filter(value -> fitsLong);
  }

  /**
   * An annotation on a list is about the list, unless it is one of the few that reach the elements.
   */
  private Optional<Stored> array(Def elementAttribute) {
    Stored stored = ofAttribute(elementAttribute);
    JavaValue element = stored.value();
    List<Use> reaching =
        element.annotations().stream()
            .filter(
                use ->
                    use.is(Index.class)
                        || use.is(ExactType.class)
                        || use.is(Min.class)
                        || use.is(Max.class)
                        || use.is(Dense.class))
            .toList();

    boolean isInteger = element.javaType().matches("int|long");
    if (element.annotations().stream().anyMatch(use -> use.is(Unit.class))) {
      return Optional.empty();
    }
    JavaValue list = new JavaValue(element.boxed(), reaching, element.defaults()).list();
    boolean lossy = stored.lossy() || reaching.size() < element.annotations().size();
    return Optional.of(
        new Stored(isInteger ? list.with(Use.of(Dense.class, "false")) : list, true, lossy));
  }
}
