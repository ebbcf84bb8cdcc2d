package dev.opdef.ir.pass;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PassOptionsTest {
  /** Reports the options that it was given. */
  private static final class Echo implements Pass {
    final List<Object> read = new ArrayList<>();

    @Override
    public String name() {
      return "echo";
    }

    @Override
    public String summary() {
      return "Reads options.";
    }

    @Override
    public Configured configure(PassOptions options) {
      read.add(options.choice("level", List.of("low", "high"), level -> level).orElse("-"));
      read.add(options.list("items"));
      read.add(options.flag("strict", false));
      read.add(options.integer("count").orElse(0));
      return root -> List.of();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ~~ | [-, [], false, 0]
          level=low  items=a,b strict count=-3 | [low, [a, b], true, -3]
          level=low level=high items=a items=b strict=0 | [high, [a, b], false, 0]
          items={a, b} level="low" | [low, [a, b], false, 0]
          items='a b',{c;d} | [-, [a b, c;d], false, 0]
          """)
  void reads(String text, String expected) {
    Echo pass = new Echo();
    pass.configure(text);
    assertThat(pass.read.toString()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          levle=low | no such option 'levle' (the pass has count, items, level, strict); did you mean 'level'?
          level=mid | option 'level' must be one of low, high, but is 'mid'
          strict=maybe | option 'strict' must be true or false, but is 'maybe'
          count=many | option 'count' must be a whole number, but is 'many'
          items={a | missing } in 'items={a'
          """)
  void refuses(String text, String message) {
    assertThat(assertThrows(PassOptionException.class, () -> new Echo().configure(text)))
        .hasMessageThat()
        .isEqualTo(message);
  }
}
