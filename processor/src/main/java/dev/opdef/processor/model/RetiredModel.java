package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.stream.Stream;

/**
 * One {@code @Retired} form, as it applies to one op.
 *
 * @param name the name that the op had, or ""
 * @param refused the attributes that the op no longer has, and that the parser refuses
 * @param tolerated those that it keeps as extra ones
 * @param with what to write today
 * @param hasSyntax whether the record has a method {@code parse}
 */
public record RetiredModel(
    Struct shape,
    String name,
    List<Integer> operandCounts,
    List<String> refused,
    List<String> tolerated,
    String with,
    boolean hasSyntax,
    String doc,
    List<ExampleModel> examples) {
  /** How a component is read from an attribute. */
  public sealed interface Reading {}

  /** A reading that is a constant of the runtime's class. */
  public enum Plain implements Reading {
    BOOLEAN,
    LONG,
    DOUBLE,
    STRING,
    LONGS
  }

  /** A type or an attribute of some class. */
  public record OfClass(ClassName type, boolean isType) implements Reading {}

  /** A record: that of the form, or that of the retired attribute with this name. */
  public record Struct(ClassName type, String name, List<Component> components) implements Reading {
    /** Returns the names of the retired attributes among the components, at any depth. */
    public List<String> innerNames() {
      return components.stream()
          .map(Component::reading)
          .filter(Struct.class::isInstance)
          .map(Struct.class::cast)
          .flatMap(inner -> Stream.concat(Stream.of(inner.name()), inner.innerNames().stream()))
          .distinct()
          .toList();
    }
  }

  /** A component, under the name of its attribute. */
  public record Component(String name, Reading reading, boolean optional) {}
}
