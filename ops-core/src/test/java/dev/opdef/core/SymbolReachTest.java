package dev.opdef.core;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Block;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.attribute.StringAttribute;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which symbols an op can reach, and what it is told of the others. */
class SymbolReachTest {
  private static final String CALL = "func.call @g() : () -> ()";

  private static String inUnregistered(String ops) {
    return "func.func @f() {\n\"x.loop\"() ({\n"
        + ops
        + "\n\"x.end\"() : () -> ()\n}) : () -> ()\nreturn\n}\n";
  }

  @ParameterizedTest
  @ValueSource(strings = {CALL, "%g = func.constant @g : () -> ()"})
  void anUnregisteredOpHidesTheTable(String use) {
    assertThat(Texts.error(inUnregistered(use) + "func.func private @g()"))
        .contains("names @g, which cannot be looked up from inside the unregistered op 'x.loop'");
  }

  @Test
  void anInnerTableHidesAnOuterOne() {
    assertThat(
            Texts.error(
                "func.func private @g()\nmodule { func.func @f() { " + CALL + " return } }"))
        .endsWith(
            "names @g, which is defined outside the nearest symbol table, a 'builtin.module'");
  }

  @Test
  void aNameThatIsNowhereIsNotDefined() {
    assertThat(Texts.error(inUnregistered(CALL))).endsWith("names @g, which is not defined");
  }

  @Test
  void theLiveInstanceFollowsRandomChanges() {
    Random random = new Random(1);
    Operation module =
        Texts.parse(
            "func.func private @s0()\n\"x.y\"() <{sym_name = \"s1\"}> : () -> ()\n\"x.y\"() : () -> ()");
    Block block = module.regions().get(0).entry();
    List<Operation> patterns = block.operations().stream().map(Operation::copy).toList();
    for (int step = 0; step < 5000; step++) {
      List<Operation> ops = block.operations();
      Operation op = ops.get(random.nextInt(ops.size()));
      switch (ops.size() < 3 ? 0 : random.nextInt(7)) {
        case 0 -> Builder.before(op).insert(patterns.get(random.nextInt(patterns.size())).copy());
        case 1 -> op.erase();
        case 2 -> op.detach();
        case 3 -> block.prepend(op);
        case 4 -> op.removeAttribute(Symbols.NAME);
        default -> op.setAttribute(Symbols.NAME, StringAttribute.of("s" + random.nextInt(8)));
      }
      for (int i = 0; i < 8; i++) {
        assertThat(Symbols.live().lookup(module, "s" + i))
            .isEqualTo(new Symbols().lookup(module, "s" + i));
      }
    }
  }

  /** Reading the table after each change would visit twenty billion ops. */
  @Test
  void aLookUpBetweenChangesDoesNotReadTheTable() {
    Operation module = Texts.parse("func.func private @pattern()");
    Block block = module.regions().get(0).entry();
    Operation pattern = block.firstOp().orElseThrow();
    for (int i = 0; i < 200_000; i++) {
      Operation function = pattern.copy();
      function.setAttribute(Symbols.NAME, StringAttribute.of("f" + i));
      block.append(function);
      assertThat(Symbols.live().lookup(module, "f" + i)).hasValue(function);
    }
  }
}
