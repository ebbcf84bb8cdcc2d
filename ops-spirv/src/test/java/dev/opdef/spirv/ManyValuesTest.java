package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.type.StructType;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Modules of sizes at which work in the square of the size would not end. */
class ManyValuesTest {
  private static final int COUNT = 60_000;

  private static String lines(LongFunction<String> line) {
    return LongStream.range(0, COUNT).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private static String function(String body) {
    return "spirv.func @f() \"None\" {\n" + body + "spirv.Return\n}\n";
  }

  @Test
  void eachOpNamesItsOwnSpecializationConstant() {
    String constants = lines(n -> "spirv.SpecConstant @s" + n + " = 2 : i32");
    String barriers = lines(n -> "spirv.MemoryBarrier @s" + n + ", <None>");
    String text =
        Modules.read(Modules.writeLeast(Modules.module("", constants + function(barriers))))
            .toString();
    assertThat(text.contains("spirv.MemoryBarrier @s" + (COUNT - 1) + ", <None>")).isTrue();
  }

  @Test
  void constantsAndTypesThatCollideUnderTheHashesOfTheJdk() {
    String equalHalves = lines(n -> "%a" + n + " = spirv.Constant " + ((n << 32) | n) + " : i64");
    String progression =
        lines(
            n ->
                "%b"
                    + n
                    + " = spirv.Constant "
                    + (((n + COUNT) << 32) | (31 * (COUNT - n)))
                    + " : si64");
    String arrays =
        lines(
            n ->
                "%c"
                    + n
                    + " = spirv.Undef : !spirv.array<"
                    + (((n + 1) << 32) | (n + 1))
                    + " x f32>");
    byte[] binary =
        Modules.write(Modules.module("Int64", function(equalHalves + progression + arrays)));
    assertThat(Modules.instructions(binary, CoreOpcode.TYPE_ARRAY).size()).isEqualTo(COUNT);
    assertThat(Modules.instructions(binary, CoreOpcode.CONSTANT).size()).isAtLeast(2 * COUNT);
  }

  @Test
  void aProgramCannotNestStructsPastTheLimit() {
    IllegalArgumentException refusal =
        assertThrows(
            IllegalArgumentException.class,
            () -> {
              Type type = FloatType.F32;
              for (int i = 0; i < 300; i++) {
                type = StructType.of(type);
              }
            });
    assertThat(refusal).hasMessageThat().contains("nesting is limited");
  }
}
