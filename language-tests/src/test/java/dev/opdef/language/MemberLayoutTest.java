package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The generic form has an op's members as they are declared, whatever its format says. */
class MemberLayoutTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/order.txt");

  @Test
  void successorsStandInTheOrderOfTheirMembers() {
    assertThat(DEMO.generic("demo.switch(^a, ^a) else ^b\n^a:\nreturn\n^b:"))
        .contains("\"demo.switch\"()[^bb2, ^bb1, ^bb1]");
  }

  @Test
  void sizesAreStoredOnRequest() {
    assertThat(DEMO.generic("%0 = demo.sized %arg0[%arg0, %arg0] : f32"))
        .contains("<{operandSegmentSizes = array<i32: 1, 2>, resultSegmentSizes = array<i32: 1>}>");
  }
}
