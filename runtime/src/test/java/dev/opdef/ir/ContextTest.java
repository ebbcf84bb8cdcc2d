package dev.opdef.ir;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.definition.InstructionSetDefinition;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.DialectProvider;
import dev.opdef.ir.type.IntegerType;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContextTest {
  private final HandMadeDialects dialects = new HandMadeDialects();
  private final Context context = Context.of(dialects);

  @ParameterizedTest
  @CsvSource({
    "toy.named, toy.named",
    "toy.called, toy.named",
    "plaything.called, toy.named",
    "area, toy.region",
    "toy.Maths.Tan, toy.Math.Tan",
    "plaything.Maths.Tan, toy.Math.Tan"
  })
  void findsOpsByFormerNames(String name, String today) {
    assertThat(context.op(name).orElseThrow().name()).isEqualTo(today);
  }

  @Test
  void opcodesCountWithinTheirSet() {
    assertThat(context.op(new Opcode("", 7)).orElseThrow().name()).isEqualTo("toy.done");
    assertThat(context.op(new Opcode("Math.1", 7)).orElseThrow().name()).isEqualTo("toy.Math.Tan");
    assertThat(context.op(new Opcode("Math.2", 7))).isEmpty();
  }

  @Test
  void listsTodaysNamesAndLoadsOnlyWhatIsUsed() {
    assertThat(context.dialects()).containsExactly("builtin", "toy").inOrder();
    assertThat(context.opNames()).hasSize(6);
    assertThat(context.instructionSets())
        .containsExactly(new InstructionSetDefinition("Math.1", "toy", "Math"));
    assertThat(dialects.loaded).isEmpty();

    context.parse("toy.Math.Tan");
    assertThat(dialects.loaded).containsExactly(0, 5);
  }

  @Test
  void refusesANameThatIsClaimedTwice() {
    assertThat(assertThrows(IllegalStateException.class, () -> withOp("toy.called", -1)))
        .hasMessageThat()
        .startsWith("the op name 'toy.called' is claimed by both 'toy.named' of ");
  }

  @Test
  void refusesAnOpcodeThatIsClaimedTwice() {
    assertThat(assertThrows(IllegalStateException.class, () -> withOp("toy.other", 7)))
        .hasMessageThat()
        .startsWith("opcode 7 is claimed by both 'toy.done' of ");
  }

  @Test
  void explainsAnOpWhoseCodeIsMissing() {
    Context stale = withOp("toy.other", 8);
    assertThat(assertThrows(IllegalStateException.class, () -> stale.op("toy.other")))
        .hasMessageThat()
        .contains("generated code stale");

    interface NeverProcessed extends Operation {}
    assertThat(assertThrows(IllegalArgumentException.class, () -> context.op(NeverProcessed.class)))
        .hasMessageThat()
        .contains("-proc:full");
  }

  @Test
  void explainsAMissingBuiltinDialect() {
    assertThat(assertThrows(IllegalStateException.class, () -> Context.of().parse("")))
        .hasMessageThat()
        .contains("opdef-ops-core");
  }

  @Test
  void linesOfAChunkCountFromTheStartOfTheFile() {
    byte[] file = "first\nsecond\n  toy.Math.Tan\nlast".getBytes(StandardCharsets.UTF_8);
    ParseOptions options = ParseOptions.DEFAULT.withImplicitModule(false);
    Operation op = context.parse("f.mlir", file, 13, 28, options);
    assertThat(op.location()).isEqualTo(Location.file("f.mlir", 3, 3));
    assertThat(op.parentBlock()).isEmpty();
  }

  @Test
  void withoutAnImplicitModuleThereMustBeOneOp() {
    ParseOptions options = ParseOptions.DEFAULT.withImplicitModule(false);
    assertThat(
            assertThrows(
                DiagnosticException.class,
                () -> context.parse("toy.Math.Tan toy.Math.Tan", options)))
        .hasMessageThat()
        .endsWith("source must contain a single top-level operation, found: 2");
  }

  @Test
  void readsOneWholeTypeOrAttribute() {
    assertThat(context.parseType("i8")).isEqualTo(IntegerType.I8);
    assertThat(context.parseAttribute("true")).isEqualTo(IntegerAttribute.of(true));
    assertThrows(DiagnosticException.class, () -> context.parseType("i8 i8"));
  }

  @Test
  void threadsThatShareAContextGetWhatOneWould() throws Exception {
    String text = "toy.region { %a = named \"x\" done %a : i1 }\n".repeat(200);
    String expected = HandMadeDialects.parse(text).toString();
    Callable<String> job = () -> context.parse(text).toString();
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (Future<String> result : threads.invokeAll(Collections.nCopies(16, job))) {
        assertThat(result.get()).isEqualTo(expected);
      }
    } finally {
      threads.shutdown();
    }
  }

  /** Returns a context in which a second jar adds an op whose class is missing. */
  private Context withOp(String name, int opcode) {
    return Context.of(
        dialects,
        new DialectProvider() {
          @Override
          public void register(Registry registry) {
            registry.dialect("toy");
            registry.op(0, name, opcode);
          }

          @Override
          public OpDefinition op(int key) {
            throw new NoClassDefFoundError("OtherImpl");
          }

          @Override
          public ParameterizedDefinition<?> parameterized(int key) {
            throw new NoClassDefFoundError("OtherImpl");
          }
        });
  }
}
