package dev.opdef.ir.diagnostic;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.location.Location;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosticRendererTest {
  private static String render(String source, Diagnostic diagnostic) {
    return new DiagnosticRenderer("a.mlir", source.getBytes(StandardCharsets.UTF_8))
        .render(diagnostic);
  }

  @Test
  void putsACaretUnderThePlace() {
    Diagnostic diagnostic =
        Diagnostic.error(Location.file("a.mlir", 2, 7), "wrong")
            .withNote(Location.file("a.mlir", 1, 1), "from here");
    assertThat(render("first\r\n\t\"é\" x\r\n", diagnostic))
        .isEqualTo(
            """
        a.mlir:2:7: error: wrong
         "é" x
             ^
        a.mlir:1:1: note: from here
        first
        ^
        """);
  }

  @Test
  void clipsALongLineAroundTheCaret() {
    String line = "a".repeat(50_000) + "X" + "b".repeat(50_000);
    List<String> lines =
        render(line, Diagnostic.error(Location.file("a.mlir", 1, 50_001), "wrong"))
            .lines()
            .toList();
    assertThat(lines.get(1)).matches("\\.{3}a{1,200}Xb{1,200}\\.{3}");
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('X'));
  }

  @Test
  void showsNoExcerptForAPlaceOutsideTheSource() {
    assertThat(
            render("x", Diagnostic.error(Location.name("n", Location.file("b.py", 1, 1)), "wrong")))
        .isEqualTo("b.py:1:1: error: wrong\n");
    assertThat(render("x", Diagnostic.error(Location.file("a.mlir", 9, 1), "wrong")))
        .isEqualTo("a.mlir:9:1: error: wrong\n");
    assertThat(render("x", Diagnostic.error(Location.binary("a.spv", 57, "OpLoad"), "wrong")))
        .isEqualTo("a.spv: word 57 (OpLoad): error: wrong\n");
  }

  @Test
  void theExceptionHasTheMessageAndNoStackTrace() {
    DiagnosticException exception =
        new DiagnosticException(Diagnostic.error(Location.file("a.mlir", 3, 4), "wrong"));
    assertThat(exception).hasMessageThat().isEqualTo("a.mlir:3:4: error: wrong");
    assertThat(exception.getStackTrace()).isEmpty();
  }
}
