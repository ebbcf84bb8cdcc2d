package dev.opdef.ir.definition;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The test of a {@link ValueConstraint}, as a tree that tools can inspect. */
public interface Condition {
  /** Returns whether {@code subject}, a type, an attribute or a parameter's value, passes. */
  boolean test(Object subject);

  /** Returns the reason that an {@link ExplainedPredicate} gives for refusing {@code subject}. */
  default Optional<String> whyNot(Object subject) {
    return Optional.empty();
  }

  /** Passes everything. */
  static Condition anything() {
    return allOf();
  }

  /** Passes one type. */
  static Condition exactly(Type type) {
    return new Exactly(type);
  }

  /** Passes the instances of a class. */
  static Condition instanceOf(Class<?> javaType) {
    return new InstanceOf(javaType);
  }

  /** Passes what any of the options passes. */
  static Condition anyOf(Condition... options) {
    return new Any(FixedList.copyOf(Arrays.asList(options)));
  }

  /** Passes what all of the parts pass. */
  static Condition allOf(Condition... parts) {
    return new All(FixedList.copyOf(Arrays.asList(parts)));
  }

  /** Passes what {@code refused} does not. */
  static Condition not(Condition refused) {
    return new Negation(refused);
  }

  /** Passes a shaped type of a class, an element type and, if any are given, one of some ranks. */
  static Condition shaped(
      Class<? extends ShapedType> javaType, Condition element, Integer... ranks) {
    return new Shaped(javaType, element, FixedList.copyOf(Arrays.asList(ranks)));
  }

  /** Passes a type, or an attribute that has or holds one, that {@code type} passes. */
  static Condition typeOf(Condition type) {
    return new TypeOf(type);
  }

  /** Passes a list or an array attribute each of whose elements {@code element} passes. */
  static Condition each(Condition element) {
    return new Each(element);
  }

  /** Passes the instances of a class that a predicate accepts. */
  static <T> Condition satisfies(Class<T> javaType, Predicate<? super T> predicate) {
    return new Satisfies<>(javaType, predicate);
  }

  /**
   * See {@link #exactly}.
   *
   * @param type the type
   */
  record Exactly(Type type) implements Condition {
    @Override
    public boolean test(Object subject) {
      return type.equals(subject);
    }
  }

  /**
   * See {@link #instanceOf}.
   *
   * @param javaType the class
   */
  record InstanceOf(Class<?> javaType) implements Condition {
    @Override
    public boolean test(Object subject) {
      return javaType.isInstance(subject);
    }
  }

  /**
   * See {@link #anyOf}.
   *
   * @param options the options
   */
  record Any(List<Condition> options) implements Condition {
    @Override
    public boolean test(Object subject) {
      FixedList<Condition> each = FixedList.copyOf(options);
      for (int i = 0; i < each.size(); i++) {
        if (each.get(i).test(subject)) {
          return true;
        }
      }
      return false;
    }

    @Override
    public Optional<String> whyNot(Object subject) {
      return firstReason(options, subject);
    }
  }

  /**
   * See {@link #allOf}.
   *
   * @param parts the parts
   */
  record All(List<Condition> parts) implements Condition {
    @Override
    public boolean test(Object subject) {
      FixedList<Condition> each = FixedList.copyOf(parts);
      for (int i = 0; i < each.size(); i++) {
        if (!each.get(i).test(subject)) {
          return false;
        }
      }
      return true;
    }

    @Override
    public Optional<String> whyNot(Object subject) {
      return firstReason(parts, subject);
    }
  }

  /**
   * See {@link #not}.
   *
   * @param refused what must not pass
   */
  record Negation(Condition refused) implements Condition {
    @Override
    public boolean test(Object subject) {
      return !refused.test(subject);
    }
  }

  /**
   * See {@link #shaped}.
   *
   * @param javaType the class
   * @param element the test of the element type
   * @param ranks the ranks allowed; any if empty
   */
  record Shaped(Class<? extends ShapedType> javaType, Condition element, List<Integer> ranks)
      implements Condition {
    @Override
    public boolean test(Object subject) {
      if (!javaType.isInstance(subject)) {
        return false;
      }
      ShapedType type = (ShapedType) subject;
      return (ranks.isEmpty() || allowsRankOf(type.shape())) && element.test(type.elementType());
    }

    private boolean allowsRankOf(Shape shape) {
      for (int i = 0; shape.hasRank() && i < ranks.size(); i++) {
        if (ranks.get(i) == shape.rank()) {
          return true;
        }
      }
      return false;
    }
  }

  /**
   * See {@link #typeOf}.
   *
   * @param type the test of the type
   */
  record TypeOf(Condition type) implements Condition {
    @Override
    public boolean test(Object subject) {
      Type held = AttributeMember.typeOf(subject);
      held = held == null && subject instanceof Type itself ? itself : held;
      return held != null && type.test(held);
    }
  }

  /**
   * See {@link #each}.
   *
   * @param element the test of each element
   */
  record Each(Condition element) implements Condition {
    @Override
    public boolean test(Object subject) {
      Object elements = subject instanceof ArrayAttribute array ? array.elements() : subject;
      return elements instanceof List<?> list && list.stream().allMatch(element::test);
    }
  }

  /**
   * See {@link #satisfies}.
   *
   * @param <T> the class of what is tested
   * @param javaType that class
   * @param predicate the test
   */
  record Satisfies<T>(Class<T> javaType, Predicate<? super T> predicate) implements Condition {
    @Override
    public boolean test(Object subject) {
      return javaType.isInstance(subject) && predicate.test(javaType.cast(subject));
    }

    @Override
    public Optional<String> whyNot(Object subject) {
      return javaType.isInstance(subject) && predicate instanceof ExplainedPredicate<? super T> rule
          ? rule.whyNot(javaType.cast(subject))
          : Optional.empty();
    }
  }

  private static Optional<String> firstReason(List<Condition> conditions, Object subject) {
    return conditions.stream().flatMap(each -> each.whyNot(subject).stream()).findFirst();
  }
}
