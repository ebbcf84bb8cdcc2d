package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The format directive {@code shared-type}. */
class SharedTypeTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/shared-types.txt");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "demo.add %arg0, %arg0 : i32",
        "demo.add %arg0, %arg1 : i32, f32 -> i32",
        "demo.add %arg0, %arg0 : i32, i32 -> i1",
        "demo.shift %arg0, %arg1 : i32 by f32 {extra}",
        "demo.shift %arg0, %arg1 : i32 by f32 to f32",
        "demo.count",
        "demo.count : i32",
        "demo.boxes !demo.box<1>",
        "demo.boxes !demo.box<1>, !demo.box<2>"
      })
  void typesAreSpelledOnlyIfAnyDiffers(String line) {
    DEMO.assertKept(line);
  }

  @Test
  void eachTypeThatIsLeftOutIsTheSharedOne() {
    assertThat(DEMO.generic("demo.add %arg0, %arg1 : i32, f32")).contains("(i32, f32) -> i32");
    assertThat(DEMO.generic("demo.add %arg0, %arg0 : i32 -> i1")).contains("(i32, i32) -> i1");
    assertThat(DEMO.generic("demo.shift %arg0, %arg1 : i32 by f32")).contains("f32) -> i32");
    assertThat(DEMO.generic("demo.count")).contains("() -> index");
  }

  @Test
  void equalTypesMayBeSpelled() {
    assertThat(DEMO.printed("demo.add %arg0, %arg0 : i32, i32 -> i32")).contains(" : i32\n");
  }

  @Test
  void mistakesAreReported() {
    Marks.assertMet(Sources.resource("mistakes/shared-types.txt"));
  }
}
