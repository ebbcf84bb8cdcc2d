package dev.opdef.ir.eval;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.Context;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.Region;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StagesTest {
  /** Each value is known by its type. */
  private static final String LOOP =
      """
      "t.function"() ({
        %early, %inLoop, %late = "t.make"() : () -> (i1, i2, i3)
        "t.jump"()[^before] : () -> ()
      ^before:
        "t.jump"(%early)[^header] : (i1) -> ()
      ^header:
        %ofLoop = "t.nest"() ({
          "t.use"(%inLoop) : (i2) -> ()
        }) : () -> i4
        "t.jump"()[^body, ^after] : () -> ()
      ^body:
        "t.jump"()[^header] : () -> ()
      ^after:
        "t.jump"(%ofLoop)[^end] : (i4) -> ()
      ^end:
        "t.end"(%late) : (i3) -> ()
      }) : () -> ()
      """;

  @Test
  void aValueIsFreedOnceNoBlockThatUsesItCanRun() {
    Region region =
        Context.withInstalledDialects()
            .parse(LOOP, ParseOptions.DEFAULT.withUnregistered(true).withImplicitModule(false))
            .regions()
            .get(0);
    List<String> events = new ArrayList<>();
    Stages.Walk walk = new Stages(region).walk(value -> events.add(value.type().toString()));
    int[] path = {0, 1, 2, 3, 2, 4, 5};
    for (int i = 1; i < path.length; i++) {
      events.add("to " + path[i]);
      walk.jump(region.blocks().get(path[i - 1]), region.blocks().get(path[i]));
    }
    assertThat(events)
        .containsExactly("to 1", "to 2", "i1", "to 3", "to 2", "to 4", "i2", "to 5", "i4")
        .inOrder();
  }
}
