package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.type.Type;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a predicate asks of a type or an attribute. The factories keep it simple. */
public sealed interface Condition {
  /** A predicate that only C++ can decide. */
  record Unknown() implements Condition {}

  /** All parts hold. */
  record AllOf(List<Condition> parts) implements Condition {}

  /** One of the options holds. */
  record AnyOf(List<Condition> options) implements Condition {}

  /** The opposite of a condition. */
  record Not(Condition refused) implements Condition {}

  /** It is an instance of a class. */
  record Is(JavaClass type) implements Condition {}

  /** It is the builtin type with a text. */
  record Exactly(String text) implements Condition {}

  /** It meets one of the language's annotations. */
  record Standard(Use annotation) implements Condition {}

  /** A shaped type's rank, or else its number of elements, is one of some. */
  record Measures(boolean rank, List<Long> values) implements Condition {}

  /** Java code decides, for the instances of a class. */
  record Computed(String name, JavaClass subject, String parameter, String test)
      implements Condition {}

  /** Something in it meets a condition. */
  record Inner(Step step, Condition condition) implements Condition {}

  /** The way to what is in a type or an attribute. */
  sealed interface Step {
    /** The steps that the language has a way of its own for. */
    enum Builtin implements Step {
      /** The element type of a shaped type. */
      ELEMENT,
      /** The type that an attribute has or holds. */
      TYPE,
      /** Each element of an array. */
      EACH
    }

    /** What a method returns. */
    record Accessor(JavaClass owner, String method) implements Step {}
  }

  static Condition always() {
    return new AllOf(List.of());
  }

  static Condition never() {
    return new AnyOf(List.of());
  }

  static Condition unknown() {
    return new Unknown();
  }

  static Condition is(Class<?> type) {
    return type == Type.class || type == Attribute.class ? always() : new Is(JavaClass.of(type));
  }

  /** Returns the conditions that make this one up by all holding. */
  default List<Condition> parts() {
    return List.of(this);
  }

  /** Returns the conditions that make this one up by one of them holding. */
  default List<Condition> options() {
    return List.of(this);
  }

  static Condition allOf(Condition... conditions) {
    return allOf(List.of(conditions));
  }

  static Condition allOf(List<Condition> conditions) {
    List<Condition> parts = new ArrayList<>();
    Map<Step, Integer> places = new HashMap<>();
    for (Condition part :
        conditions.stream().flatMap(each -> each.parts().stream()).distinct().toList()) {
      Integer place =
          part instanceof Inner inner ? places.putIfAbsent(inner.step(), parts.size()) : null;
      if (place != null
          && part instanceof Inner later
          && parts.get(place) instanceof Inner earlier) {
        parts.set(place, new Inner(later.step(), allOf(earlier.condition(), later.condition())));
      } else {
        parts.add(part);
      }
    }
    return parts.contains(never())
        ? never()
        : parts.size() == 1 ? parts.get(0) : new AllOf(List.copyOf(parts));
  }

  static Condition anyOf(Condition... conditions) {
    return anyOf(List.of(conditions));
  }

  /** Options that differ only in a rank, a count or an element become one. */
  static Condition anyOf(List<Condition> conditions) {
    List<Condition> options = new ArrayList<>();
    for (Condition option :
        conditions.stream().flatMap(each -> each.options().stream()).distinct().toList()) {
      Optional<Condition> joined = Optional.empty();
      for (int i = 0; i < options.size() && joined.isEmpty(); i++) {
        joined = either(options.get(i), option);
        options.set(i, joined.orElse(options.get(i)));
      }
      if (joined.isEmpty()) {
        options.add(option);
      }
    }
    return options.contains(always())
        ? always()
        : options.size() == 1 ? options.get(0) : new AnyOf(List.copyOf(options));
  }

  private static Optional<Condition> either(Condition one, Condition other) {
    Condition onlyOne = one.without(other.parts());
    Condition onlyOther = other.without(one.parts());
    Condition common = one.without(onlyOne.parts());
    if (onlyOne.equals(always()) || onlyOther.equals(always())) {
      return Optional.of(common);
    }
    if (onlyOne instanceof Measures first
        && onlyOther instanceof Measures second
        && first.rank() == second.rank()) {
      List<Long> values =
          Stream.concat(first.values().stream(), second.values().stream()).distinct().toList();
      return Optional.of(allOf(common, new Measures(first.rank(), values)));
    }
    if (onlyOne instanceof Inner first
        && onlyOther instanceof Inner second
        && first.step().equals(second.step())) {
      return Optional.of(
          allOf(common, new Inner(first.step(), anyOf(first.condition(), second.condition()))));
    }
    return Optional.empty();
  }

  static Condition not(Condition refused) {
    if (refused instanceof Not twice) {
      return twice.refused();
    }
    return refused.equals(always())
        ? never()
        : refused.equals(never()) ? always() : new Not(refused);
  }

  /** Returns this without some of its parts. */
  default Condition without(List<Condition> known) {
    return allOf(parts().stream().filter(part -> !known.contains(part)).toList());
  }

  /** Returns what this asks of something in its subject. */
  default Condition inner(Step step) {
    return allOf(
        parts().stream()
            .flatMap(
                part ->
                    part instanceof Inner inner && inner.step().equals(step)
                        ? Stream.of(inner.condition())
                        : Stream.empty())
            .toList());
  }
}
