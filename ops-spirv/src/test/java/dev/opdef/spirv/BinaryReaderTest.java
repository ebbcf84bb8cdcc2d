package dev.opdef.spirv;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.spirv.Assembler.ONE;
import static dev.opdef.spirv.Assembler.TRUE;
import static dev.opdef.spirv.Assembler.TWO;
import static dev.opdef.spirv.Assembler.UINT;
import static dev.opdef.spirv.Assembler.VOID;

import dev.opdef.spirv.enums.CoreOpcode;
import java.nio.ByteOrder;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Sound binaries in shapes that other tools write. */
final class BinaryReaderTest {
  private static String text(Assembler binary) {
    return Modules.read(binary.bytes()).toString();
  }

  private static List<List<Integer>> rewritten(Assembler binary, CoreOpcode opcode) {
    return Modules.instructions(Modules.write(text(binary)), opcode);
  }

  @Test
  void readsBothByteOrders() {
    Assembler binary = Assembler.shader().op(CoreOpcode.NAME, 10, "counter").variable(10, UINT);
    assertThat(Modules.read(binary.bytes(ByteOrder.BIG_ENDIAN)).toString()).isEqualTo(text(binary));
    assertThat(text(binary)).contains("@counter");
  }

  @Test
  void aHugeTypeMayNotBeRepeatedWithoutEnd() {
    Assembler binary = Assembler.shader().op(CoreOpcode.TYPE_STRUCT, 10, UINT, UINT);
    for (int id = 11; id < 28; id++) {
      binary.op(CoreOpcode.TYPE_STRUCT, id, id - 1, id - 1);
    }
    binary
        .op(CoreOpcode.UNDEF, 27, 28)
        .op(CoreOpcode.FUNCTION, Assembler.VOID, Assembler.MAIN, 0, 7)
        .op(CoreOpcode.LABEL, 29);
    for (int id = 30; id < 50; id++) {
      binary.op(CoreOpcode.COPY_OBJECT, 27, id, 28);
    }
    binary.op(CoreOpcode.RETURN).op(CoreOpcode.FUNCTION_END);
    assertThat(Modules.refusal(binary.bytes(ByteOrder.LITTLE_ENDIAN)))
        .contains("the types expand to more text");
  }

  @Test
  void structsThatLookAlikeStayApart() {
    Assembler binary =
        Assembler.shader()
            .op(CoreOpcode.TYPE_STRUCT, 10, UINT)
            .op(CoreOpcode.TYPE_STRUCT, 11, UINT);
    binary.variable(20, 10).variable(30, 11);
    assertThat(rewritten(binary, CoreOpcode.TYPE_STRUCT)).hasSize(2);
    assertThat(rewritten(binary, CoreOpcode.NAME)).isEmpty();
  }

  @Test
  void repeatedNamesAreWrittenBackAlike() {
    Assembler binary = Assembler.shader().op(CoreOpcode.NAME, 10, "v").op(CoreOpcode.NAME, 20, "v");
    binary.op(CoreOpcode.NAME, 30, "v$1").variable(10, UINT).variable(20, UINT).variable(30, UINT);
    assertThat(text(binary)).contains("@v$1 ");
    assertThat(rewritten(binary, CoreOpcode.NAME).stream().map(words -> words.get(1)).toList())
        .containsExactly((int) 'v', (int) 'v', 'v' | ('$' << 8) | ('1' << 16));
  }

  @Test
  void unusedStructKeepsAllNamesOfItsMember() {
    Assembler binary =
        Assembler.shader()
            .op(CoreOpcode.MEMBER_NAME, 10, 0, "a")
            .op(CoreOpcode.MEMBER_NAME, 10, 0, "b");
    binary.op(CoreOpcode.TYPE_STRUCT, 10, UINT);
    assertThat(text(binary)).contains("unused_types = [!spirv.struct<(\"a\": \"b\": i32)>]");
    assertThat(rewritten(binary, CoreOpcode.MEMBER_NAME)).hasSize(2);
  }

  @Test
  void groupGivesItsDecorationsToEachTarget() {
    Assembler binary =
        Assembler.shader().op(CoreOpcode.DECORATE, 9, 0).op(CoreOpcode.DECORATION_GROUP, 9);
    binary.op(CoreOpcode.GROUP_DECORATE, 9, 10, 20).variable(10, UINT).variable(20, UINT);
    assertThat(rewritten(binary, CoreOpcode.DECORATE)).hasSize(2);
  }

  @Test
  void signOfALengthIsKept() {
    Assembler binary =
        Assembler.shader().op(CoreOpcode.TYPE_INT, 10, 32, 1).op(CoreOpcode.CONSTANT, 10, 11, 3);
    binary
        .op(CoreOpcode.TYPE_ARRAY, 12, UINT, 11)
        .op(CoreOpcode.TYPE_ARRAY, 13, 12, TWO)
        .variable(20, 13);
    assertThat(text(binary)).contains("array_length_type = si32");
    assertThat(text(binary)).contains("!spirv.array<[2 : ui32] x !spirv.array<3 x i32>>");
    assertThat(Modules.throughBinary(text(binary))).isEqualTo(text(binary));
  }

  @Test
  void signOfAScopeIsKept() {
    Assembler binary =
        Assembler.shader().op(CoreOpcode.TYPE_INT, 11, 32, 1).op(CoreOpcode.CONSTANT, 11, 12, 1);
    binary.function(10).op(CoreOpcode.MEMORY_BARRIER, 12, TWO).end();
    assertThat(text(binary)).contains("{signed_constants = array<i32: 0>}");
    assertThat(Modules.throughBinary(text(binary))).isEqualTo(text(binary));
  }

  @Test
  void localNameIsKeptInTheLocation() {
    Assembler binary = Assembler.shader().op(CoreOpcode.NAME, 11, "sum").function(10);
    binary.op(CoreOpcode.I_ADD, UINT, 11, ONE, TWO).end();
    byte[] again = SpirvBinary.serialize(Modules.read(binary.bytes()));
    assertThat(Modules.instructions(again, CoreOpcode.NAME)).hasSize(1);
  }

  @Test
  void debugScopeMayFollowTheTerminator() {
    Assembler binary =
        Assembler.shader().op(CoreOpcode.EXT_INST_IMPORT, 9, "NonSemantic.Shader.DebugInfo.100");
    binary
        .function(10)
        .op(CoreOpcode.RETURN)
        .op(CoreOpcode.EXT_INST, VOID, 11, 9, 24)
        .op(CoreOpcode.FUNCTION_END);
    assertThat(text(binary)).containsMatch("24\\(\\) : \\(\\) -> \\(\\)\\s+spirv.Return");
  }

  @Test
  void selectionsTooDeepForRegionsStayFlat() {
    int depth = 300;
    Assembler binary = Assembler.shader().function(100);
    for (int i = 0; i < depth; i++) {
      binary.op(CoreOpcode.SELECTION_MERGE, 1000 + i, 0);
      binary.op(CoreOpcode.BRANCH_CONDITIONAL, TRUE, 101 + i, 1000 + i).label(101 + i);
    }
    for (int i = depth - 1; i >= 0; i--) {
      binary.op(CoreOpcode.BRANCH, 1000 + i).label(1000 + i);
    }
    binary.end();
    assertThat(text(binary)).contains("spirv.mlir.selection");
    assertThat(rewritten(binary, CoreOpcode.SELECTION_MERGE)).hasSize(depth);
  }

  @Test
  void longChainOfOperationsOnConstantsIsKept() {
    int length = 5000;
    Assembler binary = Assembler.shader().op(CoreOpcode.SPEC_CONSTANT, UINT, 100, 1);
    for (int i = 100; i < 100 + length; i++) {
      binary.op(CoreOpcode.SPEC_CONSTANT_OP, UINT, i + 1, CoreOpcode.I_ADD.number(), i, i);
    }
    binary.function(10).op(CoreOpcode.I_ADD, UINT, 11, 100 + length, ONE).end();
    assertThat(rewritten(binary, CoreOpcode.SPEC_CONSTANT_OP)).hasSize(length);
  }

  @Test
  void hugeReplicatedConstantStaysOneElement() {
    Assembler binary =
        Assembler.shader()
            .op(CoreOpcode.CONSTANT, UINT, 11, Integer.MAX_VALUE)
            .op(CoreOpcode.TYPE_ARRAY, 12, UINT, 11);
    binary.op(CoreOpcode.CONSTANT_COMPOSITE_REPLICATE_EXT, 12, 13, ONE);
    binary.function(10).op(CoreOpcode.COMPOSITE_EXTRACT, UINT, 14, 13, 0).end();
    assertThat(text(binary)).contains("[1 : i32] : !spirv.array<2147483647 x i32>");
  }
}
