package dev.opdef.ir.internal.family;

import static com.google.common.truth.Truth.assertThat;

import dev.opdef.ir.spi.OpBehavior;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GrownBehaviorTest {
  /** Otherwise an op would lose a feature as soon as its family gains something. */
  @Test
  void handsOnAllThatABehaviorDoes() {
    assertThat(publicMethods(GrownBehavior.class))
        .containsExactlyElementsIn(publicMethods(OpBehavior.class));
  }

  private static List<String> publicMethods(Class<?> type) {
    return Stream.of(type.getDeclaredMethods())
        .filter(method -> Modifier.isPublic(method.getModifiers()))
        .map(Method::getName)
        .toList();
  }
}
