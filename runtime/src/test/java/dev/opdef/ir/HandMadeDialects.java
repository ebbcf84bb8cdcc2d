package dev.opdef.ir;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.dsl.trait.DefaultDialect;
import dev.opdef.dsl.trait.GraphRegions;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.definition.AppliedTrait;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.definition.ValueConstraint;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.rule.DefaultDialectRule;
import dev.opdef.ir.spi.DialectProvider;
import dev.opdef.ir.spi.OpBehavior;
import dev.opdef.ir.text.OpParser;
import dev.opdef.ir.text.OpPrinter;
import dev.opdef.ir.text.OperandRef;
import dev.opdef.ir.type.IntegerType;
import java.lang.annotation.Annotation;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A few ops written against the SPI, since the runtime's tests have no processor. */
final class HandMadeDialects implements DialectProvider {
  static final ParseOptions LENIENT = ParseOptions.DEFAULT.withUnregistered(true);

  interface ToyOp extends Operation {}

  private final List<OpDefinition> ops =
      List.of(module(), region(), done(), named(), faulty(), tan());
  final Set<Integer> loaded = Collections.synchronizedSet(new HashSet<>());

  static Operation parse(String text) {
    return Context.of(new HandMadeDialects()).parse(text, LENIENT);
  }

  /** Returns the errors for a text, each as {@code line:column: message}. */
  static List<String> errors(String text) {
    return assertThrows(DiagnosticException.class, () -> parse(text)).diagnostics().stream()
        .map(error -> error.headline().replace("<text>:", "").replace(" error:", ""))
        .toList();
  }

  @Override
  public void register(Registry registry) {
    registry.dialect("builtin");
    registry.op(0, "builtin.module", -1);
    registry.dialect("toy", "plaything");
    registry.op(1, "toy.region", -1, "area");
    registry.op(2, "toy.done", 7);
    registry.op(3, "toy.named", -1, "toy.called");
    registry.op(4, "toy.faulty", -1);
    registry.instructionSet("Math.1", "Math", "Maths");
    registry.op(5, "toy.Math.Tan", 7);
  }

  @Override
  public OpDefinition op(int key) {
    loaded.add(key);
    return ops.get(key);
  }

  @Override
  public ParameterizedDefinition<?> parameterized(int key) {
    throw new IllegalArgumentException("nothing has key " + key);
  }

  private static OpDefinition module() {
    return OpDefinition.named("builtin.module", ModuleOp.class)
        .traits(
            marker(IsolatedFromAbove.class),
            marker(SymbolTable.class),
            marker(GraphRegions.class),
            marker(NoTerminator.class),
            new AppliedTrait<>(DefaultDialect.class, "", new DefaultDialectRule("builtin")))
        .build(new HoldsRegion());
  }

  private static OpDefinition region() {
    return OpDefinition.named("toy.region", ToyOp.class)
        .traits(
            marker(IsolatedFromAbove.class),
            new AppliedTrait<>(DefaultDialect.class, "", new DefaultDialectRule("toy")))
        .build(new HoldsRegion());
  }

  /** A terminator all of whose syntax is optional: {@code done %x : i32 ^next}. */
  private static OpDefinition done() {
    return OpDefinition.named("toy.done", ToyOp.class)
        .traits(marker(Terminator.class))
        .build(
            new Custom() {
              @Override
              public void parse(OpParser parser, OperationState state) {
                if (parser.atOperand()) {
                  OperandRef name = parser.operand();
                  parser.expect(":");
                  state.addOperand(parser.resolve(name, parser.type()));
                }
                if (parser.atSuccessor()) {
                  state.addSuccessor(parser.successor());
                }
              }

              @Override
              public void print(OpPrinter printer, Operation op) {
                for (Value<?> operand : op.operands()) {
                  printer.text(" ");
                  printer.value(operand).text(" : ").type(operand.type());
                }
                for (Block successor : op.successors()) {
                  printer.text(" ");
                  printer.successor(successor);
                }
              }
            });
  }

  /** Has a result for each word of its property {@code hints}, named after it. */
  private static OpDefinition named() {
    AttributeMember<String> hints =
        AttributeMember.required(0, "hints", AttributeKinds.STRING, ValueConstraint.ANY);
    return OpDefinition.named("toy.named", ToyOp.class)
        .members(hints)
        .build(
            new Custom() {
              @Override
              public void parse(OpParser parser, OperationState state) {
                String words = parser.string();
                state.set(hints, words);
                parser.attrDict(state);
                Arrays.stream(words.split(",", -1))
                    .forEach(unused -> state.addResultType(IntegerType.I1));
              }

              @Override
              public void print(OpPrinter printer, Operation op) {
                printer.text(" ").string(hints.get(op));
                printer.attrDict(op, "hints");
              }

              @Override
              public void verify(Operation op, Diagnostics out) {
                hints.verify(op, out);
              }

              @Override
              public String resultName(Operation op, int index) {
                return hints.get(op).split(",", -1)[index];
              }
            });
  }

  private static OpDefinition faulty() {
    return OpDefinition.named("toy.faulty", ToyOp.class)
        .build(
            new Custom() {
              @Override
              public void parse(OpParser parser, OperationState state) {
                throw new IllegalStateException("unreadable");
              }

              @Override
              public void verify(Operation op, Diagnostics out) {
                throw new IllegalStateException("unverifiable");
              }
            });
  }

  private static OpDefinition tan() {
    return OpDefinition.named("toy.Math.Tan", ToyOp.class).build(new Custom());
  }

  private static AppliedTrait<?> marker(Class<? extends Annotation> trait) {
    return AppliedTrait.marker(trait, "");
  }

  private static class Custom extends OpBehavior {
    @Override
    public AbstractOperation create(OperationState state) {
      return new Instance(state);
    }

    @Override
    public boolean hasSyntax() {
      return true;
    }

    @Override
    public void parse(OpParser parser, OperationState state) {}

    @Override
    public void print(OpPrinter printer, Operation op) {}

    @Override
    public void verify(Operation op, Diagnostics out) {}
  }

  private static final class HoldsRegion extends Custom {
    @Override
    public void parse(OpParser parser, OperationState state) {
      parser.attrDictWithKeyword(state);
      parser.region(state.addRegion(), List.of());
    }

    @Override
    public void print(OpPrinter printer, Operation op) {
      printer.attrDictWithKeyword(op).text(" ");
      printer.region(op.regions().get(0), true, true);
    }
  }

  private static final class Instance extends AbstractOperation implements ModuleOp, ToyOp {
    Instance(OperationState state) {
      super(state);
    }
  }
}
