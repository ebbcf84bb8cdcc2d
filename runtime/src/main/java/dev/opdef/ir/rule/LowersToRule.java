package dev.opdef.ir.rule;

import dev.opdef.ir.definition.OpRef;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Which member of an op becomes which of another, as the processor has matched them.
 *
 * @hidden
 */
public record LowersToRule(OpRef target, List<Pair> members) {
  /** Two members by name, and what turns an attribute's Java value into the other's. */
  public record Pair(String from, String to, Function<?, ?> by) {}

  /** What is done to a value, or to each element of a list. */
  public enum Change implements UnaryOperator<Object> {
    NONE,
    TO_INT,
    TO_LONG;

    @Override
    public Object apply(Object value) {
      if (this == NONE) {
        return value;
      }
      if (value instanceof List<?> list) {
        return list.stream().map(this).toList();
      }
      long number = ((Number) value).longValue();
      if (this == TO_LONG) {
        return number;
      }
      if (number != (int) number) {
        throw new IllegalArgumentException(number + " does not fit in 32 bits");
      }
      return (int) number;
    }
  }

  /** Finds the constant of the same name in another enum, also for each flag of a set. */
  public record SameCase(List<Enum<?>> cases) implements UnaryOperator<Object> {
    @Override
    public Object apply(Object value) {
      if (value instanceof Set<?> flags) {
        return flags.stream().map(this).collect(Collectors.toSet());
      }
      String name = ((Enum<?>) value).name();
      return cases.stream()
          .filter(each -> each.name().equals(name))
          .findFirst()
          .orElseThrow(() -> new IllegalArgumentException(name + " has no counterpart"));
    }
  }
}
