package dev.opdef.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One declared pass.
 *
 * @param name its flag, without dashes in front
 * @param target the op or family that it is run on, unless any will do
 * @param standard whether it gives way to another of its name
 * @param lowerings if it is a conversion, its methods in the order in which they are tried
 */
public record PassModel(
    Declaration declaration,
    String name,
    Optional<Argument.OpRef> target,
    boolean standard,
    List<Component> components,
    List<LoweringModel> lowerings) {
  /** Returns this pass with the lowerings of a conversion. */
  public PassModel withLowerings(List<LoweringModel> found) {
    return new PassModel(declaration, name, target, standard, components, found);
  }

  /** What the record's constructor takes. */
  public sealed interface Component {}

  /** The loader of the dialects and passes in use. */
  public record Loader() implements Component {}

  /** Returns the components that are options. */
  public List<Option> options() {
    return components.stream().filter(Option.class::isInstance).map(Option.class::cast).toList();
  }

  /** What one value of an option is. The names are those of the runtime's {@code OptionKind}. */
  public enum Sort {
    BOOLEAN,
    INT,
    LONG,
    DOUBLE,
    STRING,
    ENUM
  }

  /** A constant of an enum, and how an option spells it. */
  public record Choice(Argument.EnumConstant constant, String spelling) {}

  /**
   * A component that the user may give.
   *
   * @param arity whether it is a plain value, an {@code Optional} or a {@code List}
   * @param choices the constants, if it is an enum
   * @param fallback its value if it is not given
   */
  public record Option(
      String name,
      Sort sort,
      Arity arity,
      List<Choice> choices,
      Optional<Argument> fallback,
      String doc)
      implements Component {

    /** Returns what may follow the equals sign. */
    public String form() {
      String one =
          switch (sort) {
            case BOOLEAN -> "true|false";
            case INT, LONG -> "N";
            case DOUBLE -> "NUMBER";
            case STRING -> "TEXT";
            case ENUM -> choices.stream().map(Choice::spelling).collect(Collectors.joining("|"));
          };
      return arity == Arity.VARIADIC ? one + ",..." : one;
    }

    /** Returns the default as an option spells it; nothing if there is none. */
    public String shownDefault() {
      return fallback.map(this::spelled).orElse("");
    }

    private String spelled(Argument value) {
      if (value instanceof Argument.ListOf list) {
        return list.elements().stream().map(this::spelled).collect(Collectors.joining(","));
      }
      return value instanceof Argument.Constant constant
          ? constant.value().toString()
          : choices.stream()
              .filter(choice -> choice.constant().equals(value))
              .map(Choice::spelling)
              .collect(Collectors.joining());
    }
  }
}
