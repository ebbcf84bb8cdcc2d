package dev.opdef.language;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpRef;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.rule.HasParentRule;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * A parent is known by its name too, so that it may come from a dialect that supersedes its own.
 */
class NamedParentTest {
  private interface Superseded extends Operation {}

  private final Operation module =
      Context.withDialects(getClass().getClassLoader()).parse("func.func private @f()");
  private final Operation function = module.regions().get(0).entry().iterator().next();

  private void verifyParentIs(String name) {
    new HasParentRule(List.of(new OpRef(Superseded.class, name)))
        .verifyStructure(function, Diagnostics.of(function));
  }

  @Test
  void anOpOfTheSameNameWillDo() {
    assertDoesNotThrow(() -> verifyParentIs("builtin.module"));
  }

  @Test
  void anotherWillNot() {
    assertThrows(DiagnosticException.class, () -> verifyParentIs("func.func"));
  }
}
