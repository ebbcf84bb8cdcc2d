package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The test of a constraint. Each case has a twin in the runtime's {@code Condition}. */
public sealed interface ConditionModel {
  /** Returns the condition that passes everything. */
  static ConditionModel anything() {
    return new AllOf(List.of());
  }

  /** Returns the spelling of the one type that passes, if there is just one. */
  default Optional<String> exactType() {
    return Optional.empty();
  }

  /** Returns whether just one type passes, be it one that only generated code can make. */
  default boolean isOneType() {
    return this instanceof Exactly
        || this instanceof Built
        || (this instanceof AllOf all && all.parts().stream().anyMatch(ConditionModel::isOneType));
  }

  /** Returns the simplest condition that passes what all of {@code parts} pass. */
  static ConditionModel allOf(List<ConditionModel> parts) {
    List<ConditionModel> flat =
        parts.stream()
            .flatMap(part -> part instanceof AllOf all ? all.parts().stream() : Stream.of(part))
            .distinct()
            .toList();
    return flat.size() == 1 ? flat.get(0) : new AllOf(flat);
  }

  /** Returns the simplest condition that passes what any of {@code options} passes. */
  static ConditionModel anyOf(List<ConditionModel> options) {
    List<ConditionModel> flat =
        options.stream()
            .flatMap(each -> each instanceof AnyOf any ? any.options().stream() : Stream.of(each))
            .distinct()
            .toList();
    return flat.size() == 1 ? flat.get(0) : new AnyOf(flat);
  }

  /** One builtin type. */
  record Exactly(String type) implements ConditionModel {
    @Override
    public Optional<String> exactType() {
      return Optional.of(type);
    }
  }

  /** The type that {@code source} supplies or, unless {@code supplied}, declares. */
  record Built(ClassName source, boolean supplied) implements ConditionModel {}

  record InstanceOf(ClassName javaType) implements ConditionModel {}

  record AnyOf(List<ConditionModel> options) implements ConditionModel {}

  record AllOf(List<ConditionModel> parts) implements ConditionModel {
    @Override
    public Optional<String> exactType() {
      return parts.stream().flatMap(part -> part.exactType().stream()).findFirst();
    }
  }

  record Not(ConditionModel refused) implements ConditionModel {}

  record Shaped(ClassName javaType, ConditionModel element, List<Integer> ranks)
      implements ConditionModel {}

  /** Tests the type that an attribute has or holds. */
  record TypeOf(ConditionModel type) implements ConditionModel {}

  /** Tests each element of a list. */
  record Each(ConditionModel element) implements ConditionModel {}

  /** A predicate of the instances of {@code subject}. */
  record Satisfies(ClassName subject, Argument.NewRecord rule) implements ConditionModel {}
}
