package dev.opdef.core.internal.example;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Builder;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.Value;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.verify.Verifier;
import dev.opdef.ir.location.FileLocation;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.rewrite.Canonicalizer;
import dev.opdef.ir.rewrite.RewriteRule;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An example that a rule can be fired on. Unless it ends in a function or a terminator, a {@code
 * func.return} is added, which keeps its results alive.
 *
 * @param freeNames the names of the values that the text does not define
 */
record Specimen(ModuleOp module, List<String> freeNames, Stage stage) {
  static final String KEEPER = "func.return";
  private static final String NAME = "%[\\w$.#-]+";
  private static final Pattern NAMES_LINE =
      Pattern.compile("(?m)^\\h*(" + NAME + "(?:\\h*,\\h*" + NAME + ")*)\\s*\\z");
  private static final PrintOptions PRINT = PrintOptions.DEFAULT.assumingVerified();

  /** Reads an example, whose results are those of its last op. */
  static Specimen of(ExampleText example, Stage stage) {
    Specimen specimen = open(example, example.parse(stage.context()), stage);
    specimen.keep(specimen.lastResults());
    return specimen;
  }

  private static Specimen open(ExampleText example, ModuleOp module, Stage stage) {
    List<String> lines = example.text().lines().toList();
    List<String> names = new ArrayList<>();
    for (Value<?> free : module.body().arguments()) {
      FileLocation use = (FileLocation) free.location();
      Matcher name = Pattern.compile(NAME).matcher(lines.get(use.line() - 1));
      names.add(name.find(use.column() - 1) ? name.group() : "%arg" + names.size());
    }
    return new Specimen(module, names, stage);
  }

  /** Returns the ops of a rule's {@code becomes}, without a last line of names. */
  static ExampleText opsOf(ExampleText becomes) {
    return becomes.withText(NAMES_LINE.matcher(becomes.text()).replaceFirst(""));
  }

  /** Reads what this is said to become. */
  Specimen expected(ExampleText becomes) {
    List<Type> outputs = computation().outputs();
    Matcher line = NAMES_LINE.matcher(becomes.text());
    if (!line.find()) {
      Specimen expected = open(becomes, becomes.parse(stage.context()), stage);
      expected.keep(outputs.isEmpty() ? List.of() : expected.lastResults());
      return expected;
    }
    // The parser looks the names up, as the operands of an op.
    String user =
        "\"example.results\"(" + line.group(1) + ") : " + FunctionType.of(outputs, List.of());
    ExampleText text =
        new ExampleText(
            becomes.label(),
            opsOf(becomes).text() + user,
            becomes.options().withUnregistered(true));
    Specimen expected = open(text, text.parse(stage.context()), stage);
    Operation last = expected.module.body().lastOp().orElseThrow();
    List<Value<?>> results = last.operands();
    last.erase();
    expected.keep(results);
    return expected;
  }

  private List<Value<?>> lastResults() {
    return module.body().lastOp().map(Operation::results).orElse(List.of());
  }

  private void keep(List<Value<?>> results) {
    if (computation().function().isEmpty()
        && module.body().lastOp().filter(last -> last.has(Terminator.class)).isEmpty()) {
      OperationState keeper =
          new OperationState(stage.context().op(KEEPER).orElseThrow(), Location.UNKNOWN);
      results.forEach(keeper::addOperand);
      module.body().append(keeper.create());
    }
  }

  Computation computation() {
    return new Computation(module);
  }

  Specimen copy() {
    return new Specimen((ModuleOp) module.copy(), freeNames, stage);
  }

  /** Returns a copy without the free values that an edit has left unused. */
  Specimen withoutUnusedInputs() {
    Specimen copy = copy();
    List<String> names = new ArrayList<>(freeNames);
    for (int i = names.size() - 1; i >= 0; i--) {
      if (!copy.module.body().arguments().get(i).isUsed()) {
        copy.module.body().eraseArgument(i);
        names.remove(i);
      }
    }
    return new Specimen(copy.module, names, stage);
  }

  /** Returns a copy with one more free value, which is the last argument of its module. */
  Specimen withInput(Type type) {
    Specimen copy = copy();
    copy.module.body().addArgument(type);
    List<String> names = new ArrayList<>(freeNames);
    names.add("%added");
    return new Specimen(copy.module, names, stage);
  }

  /** Returns its ops at any depth, in the order of the text. */
  List<Operation> ops() {
    List<Operation> ops = new ArrayList<>();
    module.body().forEach(op -> op.walk(ops::add));
    return ops;
  }

  /** Returns what is wrong with one of its ops. */
  Optional<String> flaw() {
    List<Operation> ops = ops();
    module
        .body()
        .lastOp()
        .filter(last -> last.operationName().equals(KEEPER))
        .ifPresent(ops::remove);
    return stage.with(module, root -> flawIn(ops));
  }

  private static Optional<String> flawIn(List<Operation> ops) {
    try {
      ops.forEach(Verifier::verifyNew);
      return Optional.empty();
    } catch (DiagnosticException invalid) {
      return Optional.of(invalid.diagnostics().get(0).message());
    }
  }

  /** Fires a rule once, or else returns why it does not fire. */
  Optional<String> fire(RewriteRule rule, Canonicalizer canonicalizer) {
    return stage.with(module, root -> canonicalizer.fireOnce(rule, root));
  }

  /**
   * Edits the last op that a law is for so that it applies, and returns whether that was possible.
   */
  boolean pose(RewriteRule law) {
    Optional<Operation> last =
        ops().stream()
            .filter(op -> law.appliesTo(op.definition()))
            .reduce((earlier, later) -> later);
    return last.isPresent() && stage.with(module, root -> law.pose(last.get(), stage.context()));
  }

  /** Exchanges the first two operands of the last op of a kind, and returns whether it is valid. */
  boolean commute(OpDefinition kind) {
    List<Operation> found = Framer.find(module, kind);
    Operation op = found.isEmpty() ? null : found.get(found.size() - 1);
    if (op == null || op.operandCount() < 2) {
      return false;
    }
    Value<?> first = op.operand(0);
    op.setOperand(0, op.operand(1));
    op.setOperand(1, first);
    return flaw().isEmpty();
  }

  /**
   * Returns whether another has the same ops. It does not matter where constants stand, or which
   * are shared.
   */
  boolean readsLike(Specimen other) {
    return withOwnConstants().text().equals(other.withOwnConstants().text());
  }

  private Specimen withOwnConstants() {
    Specimen copy = copy();
    List<Operation> ops = copy.ops();
    for (Operation user : ops) {
      for (int i = 0; i < user.operandCount(); i++) {
        Operation constant = user.operand(i).definingOp().filter(Specimen::isConstant).orElse(null);
        if (constant != null) {
          user.setOperand(i, Builder.before(user).insert(constant.copy()).result(0));
        }
      }
    }
    ops.stream().filter(Specimen::isConstant).forEach(Operation::erase);
    return copy;
  }

  private static boolean isConstant(Operation op) {
    return op.has(ConstantLike.class) && op.resultCount() == 1;
  }

  /** Returns the text, as {@code becomes} would have it. */
  String text() {
    String printed =
        module.body().operations().stream()
            .map(op -> PRINT.text(op).stripTrailing())
            .collect(Collectors.joining("\n"))
            .replaceFirst("(?m)^(?:func\\.)?return\\b ?([^:\n]*).*\\z", "$1")
            .strip();
    if (freeNames.isEmpty()) {
      return printed;
    }
    return Pattern.compile("%arg(\\d+)\\b")
        .matcher(printed)
        .replaceAll(
            argument -> {
              int index = Integer.parseInt(argument.group(1));
              // A block's own arguments are counted after the free values.
              return Matcher.quoteReplacement(
                  index < freeNames.size()
                      ? freeNames.get(index)
                      : "%block" + (index - freeNames.size()));
            });
  }

  /** Returns what messages call an input. */
  String inputName(int index) {
    return index < freeNames.size() ? freeNames.get(index) : "argument #" + index;
  }
}
