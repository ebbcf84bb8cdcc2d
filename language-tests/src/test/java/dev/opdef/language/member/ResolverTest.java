package dev.opdef.language.member;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The parser and the accessors agree on which attributes may be references. */
class ResolverTest {
  private final Context context = Context.withInstalledDialects();

  @Test
  void onlyTheCoveredMemberIsReadAsAReference() {
    Operation module = context.parse("knob.dial @main to @four step 2");
    List<Knob.DialOp> dials = new ArrayList<>();
    module.walk(Knob.DialOp.class, dials::add);

    assertThat(module.verify()).isEmpty();
    assertThat(dials.get(0).label()).isEqualTo("main");
    assertThat(dials.get(0).level()).isEqualTo(4);
    assertThat(module.toString()).contains("knob.dial @main to @four step 2\n");
  }

  @Test
  void referenceInAnotherMemberIsRefused() {
    DiagnosticException error =
        assertThrows(
            DiagnosticException.class, () -> context.parse("knob.dial @main to 1 step @two"));

    assertThat(error).hasMessageThat().contains("attribute 'step' failed to satisfy constraint");
  }
}
