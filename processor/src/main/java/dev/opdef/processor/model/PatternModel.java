package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * What a rule's signature asks of an op, and what the rule is then given.
 *
 * @param bindings its parameters that come from operands, each after the op that its path needs
 * @param inputs all its parameters, in order
 */
public record PatternModel(
    List<Binding> bindings, List<Requirement> requirements, List<Input> inputs) {
  /** Which of an operand member's values a path means. */
  public enum Pick {
    SINGLE,
    OPTIONAL,
    INDEXED,
    ANY,
    ALL
  }

  /**
   * The way to an operand.
   *
   * @param owner the path of the op that has the operand; "" for the root
   * @param accessor the method that gives the member
   * @param mayCommute whether that op might be commutative, and this among its first two operands
   */
  public record OperandPath(
      String text, String owner, String accessor, Pick pick, int index, boolean mayCommute) {}

  /** What a value must be, in the order in which such tests are made: the cheap ones first. */
  public enum Test {
    OP,
    HEIR,
    VALUE,
    ATTRIBUTE,
    DATUM,
    INTEGER,
    REAL,
    TRUTH,
    INTEGERS;

    public boolean givesOp() {
      return this == OP || this == HEIR;
    }
  }

  /** What a parameter is given. */
  public sealed interface Input permits Binding, Given, DialectBuilder {}

  /**
   * A parameter that is bound to an operand.
   *
   * @param paths the ways to it, which must all lead to the same value
   * @param tested the class of the op, the type, the attribute or the datum
   * @param isCollection whether it takes an {@code Optional} or a {@code List} of what is tested
   * @param result the accessor of the result that the operand must be
   */
  public record Binding(
      String name,
      TypeName type,
      List<OperandPath> paths,
      Test test,
      Optional<ClassName> tested,
      boolean isCollection,
      boolean usedOnce,
      Optional<String> result)
      implements Input {}

  /** What a rule can ask for by its type alone. */
  public enum Given implements Input {
    ROOT,
    BUILDER,
    REWRITER
  }

  /** A dialect's builder, such as {@code TosaOps}. */
  public record DialectBuilder(ClassName type) implements Input {}

  /** An operand that must be a constant with one of some values. */
  public record Requirement(OperandPath path, List<String> literals) {}

  /** Returns every path that is followed, as often as it is. */
  public List<OperandPath> paths() {
    return Stream.concat(
            bindings.stream().flatMap(binding -> binding.paths().stream()),
            requirements.stream().map(Requirement::path))
        .toList();
  }

  /** Returns what the pattern demands, as facts that do not depend on names or order. */
  public Set<String> demands() {
    Set<String> demands = new TreeSet<>();
    for (Binding binding : bindings) {
      String paths = binding.paths().stream().map(OperandPath::text).sorted().toList().toString();
      if (binding.paths().size() > 1) {
        demands.add(paths + " are the same");
      }
      if (binding.usedOnce()) {
        demands.add(paths + " is used once");
      }
      if (!binding.tested().equals(Optional.of(Ir.TYPE))) {
        demands.add(paths + " is " + binding.test() + binding.tested() + binding.result());
      }
    }
    requirements.forEach(each -> demands.add(each.path().text() + " is " + each.literals()));
    return demands;
  }
}
