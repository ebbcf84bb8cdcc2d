package dev.opdef.cli.batch;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.cli.call.Streams;
import dev.opdef.cli.io.Source;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.location.Location;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectationsTest {
  private static Diagnostic errorAt(int line, String message) {
    return Diagnostic.error(Location.file("<stdin>", line, 1), message);
  }

  private static List<String> faults(String text, boolean allowsOthers, Diagnostic... diagnostics) {
    InputStream in = new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    Source source = Source.read("-", new Streams(in, OutputStream.nullOutputStream(), System.err));
    List<String> faults = new ArrayList<>();
    Expectations expectations =
        new Expectations(source, allowsOthers, fault -> faults.add(fault.headline()));
    Arrays.stream(diagnostics).forEach(expectations::check);
    assertThat(expectations.finish()).isEqualTo(faults.isEmpty());
    return faults;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\n\nop // expected-error {{size 12}}",
        "\r\n\r\nop // expected-error{{size 12}} \r\n",
        "// expected-error@+2 {{size 12}}",
        "\n\n\n// expected-error @-1 {{size 12}}",
        "// expected-error@below {{size}}\n// expected-error@below {{size}}\nop",
        "\n\nop\n// expected-error@above {{}}",
        "\n\n// expected-error-re {{(a) size {{[0-9]+}} is}}",
        "\n\n// expected-error-re {{size {{[[:digit:]]+|none}} {{.*}}}}"
      })
  void eachFormFindsItsLine(String text) {
    Diagnostic error = errorAt(3, "(a) size 12 is odd");
    assertThat(faults(text, false, error, error)).isEmpty();
    assertThat(faults(text, true)).isNotEmpty();
  }

  @Test
  void theLineAndTheTextMustMatch() {
    assertThat(faults("// expected-error {{a.c}}", false, errorAt(1, "abc"), errorAt(2, "a.c")))
        .containsExactly(
            "<stdin>:1:1: error: unexpected error: abc",
            "<stdin>:2:1: error: unexpected error: a.c",
            "<stdin>:1:4: error: expected error \"a.c\" was not produced")
        .inOrder();
  }

  @Test
  void theSeverityMustMatch() {
    assertThat(faults("// expected-warning {{a}}", false, errorAt(1, "a")))
        .contains("<stdin>:1:4: error: 'error' diagnostic emitted when expecting a 'warning'");
  }

  @Test
  void notesAreCheckedToo() {
    Diagnostic error = errorAt(1, "a").withNote(Location.UNKNOWN, "b");
    String text = "// expected-error {{a}}\n";
    assertThat(faults(text, false, error)).containsExactly("error: unexpected note: b");
    assertThat(faults(text, true, error)).isEmpty();
    assertThat(faults(text + "// expected-note@unknown {{b}}", false, error)).isEmpty();
  }

  @Test
  void aMalformedRegularExpressionIsAFault() {
    assertThat(faults("// expected-error-re {{a{{(}}}}\n// expected-error-re {{a{{b}}", false))
        .containsExactly(
            "<stdin>:1:4: error: invalid regex: Unclosed group",
            "<stdin>:2:4: error: found start of regex with no end '}}'");
  }
}
