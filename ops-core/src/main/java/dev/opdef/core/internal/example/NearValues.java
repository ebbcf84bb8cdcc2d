package dev.opdef.core.internal.example;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.definition.Parameter;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Scalars;
import dev.opdef.ir.spi.AbstractParameterized;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the arrays and attributes of dialects that differ from one in a single place. Their numbers
 * are mostly sizes and positions, so the new ones are small or next to the old.
 */
final class NearValues {
  /** So many elements of a list are changed. */
  private static final int MAX_ELEMENTS = 8;

  private static final int MAX_VALUES = 64;
  private static final List<Double> FLOATS = List.of(0.0, 1.0, -1.0, 2.5);

  private NearValues() {}

  static List<Attribute> of(Attribute attribute) {
    return near(attribute).limit(MAX_VALUES).toList();
  }

  @SuppressWarnings("unchecked") // Each candidate has the class of the value.
  private static <T> Stream<T> near(T value) {
    return (Stream<T>) candidates(value).filter(other -> !other.equals(value)).distinct();
  }

  private static Stream<?> candidates(Object value) {
    if (value instanceof Long number) {
      return Stream.of(0L, 1L, 2L, -1L, number - 1, number + 1);
    } else if (value instanceof Integer number) {
      return near(number.longValue()).map(Long::intValue);
    } else if (value instanceof Double) {
      return FLOATS.stream();
    } else if (value instanceof Float) {
      return FLOATS.stream().map(Double::floatValue);
    } else if (value instanceof Boolean truth) {
      return Stream.of(!truth);
    } else if (value instanceof Enum<?> choice) {
      return Stream.of(choice.getDeclaringClass().getEnumConstants());
    } else if (value instanceof List<?> list) {
      return lists(list);
    }
    return value instanceof Attribute attribute ? attributes(attribute) : Stream.empty();
  }

  private static Stream<? extends Attribute> attributes(Attribute attribute) {
    if (attribute instanceof IntegerAttribute integer && integer.fitsLong()) {
      return near(integer.longValue()).map(bits -> IntegerAttribute.ofBits(integer.type(), bits));
    } else if (attribute instanceof FloatAttribute number && number.type().width() <= Long.SIZE) {
      return FLOATS.stream()
          .map(other -> FloatAttribute.ofBits(number.type(), Scalars.toBits(other, number.type())));
    } else if (attribute instanceof ArrayAttribute array) {
      return lists(array.elements()).map(ArrayAttribute::of);
    } else if (attribute instanceof DenseArrayAttribute array) {
      return lists(IntStream.range(0, array.size()).mapToObj(array::elementAt).toList())
          .map(elements -> DenseArrayAttribute.of(array.elementType(), elements));
    } else if (attribute instanceof AbstractParameterized own) {
      return AbstractParameterized.definitionOf(own).parameters().stream()
          .flatMap(parameter -> withOther(own, parameter));
    }
    return Stream.empty();
  }

  /** An exchange of neighbours keeps a permutation valid. */
  private static <T> Stream<List<T>> lists(List<T> list) {
    List<List<T>> lists = new ArrayList<>();
    for (int i = 0; i < Math.min(list.size(), MAX_ELEMENTS); i++) {
      for (T other : near(list.get(i)).limit(MAX_VALUES).toList()) {
        List<T> changed = new ArrayList<>(list);
        changed.set(i, other);
        lists.add(changed);
      }
      if (i > 0) {
        List<T> exchanged = new ArrayList<>(list);
        Collections.swap(exchanged, i - 1, i);
        lists.add(exchanged);
      }
    }
    return lists.stream();
  }

  private static <J> Stream<Attribute> withOther(
      AbstractParameterized attribute, Parameter<J> parameter) {
    List<Attribute> changed = new ArrayList<>();
    for (J other : attribute.valueOf(parameter).stream().flatMap(NearValues::near).toList()) {
      try {
        AbstractParameterized.withParameter(attribute, parameter, other).ifPresent(changed::add);
      } catch (DiagnosticException | IllegalArgumentException invalid) {
        // Another value may suit.
      }
    }
    return changed.stream();
  }
}
