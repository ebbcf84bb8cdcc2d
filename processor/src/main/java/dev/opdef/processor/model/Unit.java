package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/**
 * What one compilation adds to one dialect or instruction set, each list sorted by name.
 *
 * @param packageName the package of its generated API classes
 * @param parameterized the types and attributes
 */
public record Unit(
    Namespace dialect,
    Optional<Namespace> instructionSet,
    String packageName,
    List<OpModel> ops,
    List<ParameterizedModel> parameterized,
    List<EnumModel> enums) {
  /** Returns the instruction set if there is one, and else the dialect. */
  public Namespace namespace() {
    return instructionSet.orElse(dialect);
  }

  /** Returns what all its ops' names start with, such as {@code spirv.CL}. */
  public String prefix() {
    return dialect.prefix() + instructionSet.map(set -> "." + set.prefix()).orElse("");
  }

  /** Returns a generated API class, such as {@code ToyOps} for the suffix {@code Ops}. */
  public ClassName apiClass(String suffix) {
    return ClassName.get(packageName, namespace().javaName() + suffix);
  }

  /** Returns this unit with the declarations of one that a later round brought. */
  public Unit with(Unit later) {
    return new Unit(
        dialect,
        instructionSet,
        packageName,
        merged(ops, later.ops, OpModel::name),
        merged(parameterized, later.parameterized, ParameterizedModel::name),
        merged(enums, later.enums, EnumModel::name));
  }

  private static <M> List<M> merged(List<M> some, List<M> others, Function<M, String> name) {
    return Stream.concat(some.stream(), others.stream())
        .sorted(Comparator.comparing(name))
        .toList();
  }

  /** Returns the elements of its declarations, from which its classes originate. */
  public List<TypeElement> elements() {
    return declarations().stream().map(Declaration::element).toList();
  }

  /** Returns all its declarations. */
  public List<Declaration> declarations() {
    return Stream.of(
            ops.stream().map(OpModel::declaration),
            parameterized.stream().map(ParameterizedModel::declaration),
            enums.stream().map(EnumModel::declaration))
        .flatMap(Function.identity())
        .toList();
  }
}
