package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another jar adds a type to SPIR-V, with an opcode that no grammar has. */
class OwnSpirvTypeTest {
  private static final String DECLARATIONS =
      """
      package acme;

      import dev.opdef.dsl.*;
      import dev.opdef.ir.Value;
      import dev.opdef.ir.attribute.Attribute;
      import dev.opdef.ir.type.Type;
      import dev.opdef.spirv.availability.Requires;
      import dev.opdef.spirv.enums.*;
      import dev.opdef.spirv.instruction.ActionOp;
      import dev.opdef.spirv.type.SpirvType;
      import java.util.*;

      public interface Acme {
        /** A ring of slots. */
        @TypeDef(name = "acme.ring", opcode = 9000)
        @Requires(capabilities = Capability.INT64)
        @Format("`<` $slot `,` $banks `,` $name `,` $scope `,` $length (`lanes` $lanes^)? `[` $taps `]` `>`")
        interface RingType extends SpirvType {
          @Param Type slot();
          @Param int banks();
          @Param String name();
          @Param @ConstantId Scope scope();
          @Param Attribute length();
          @Param Optional<Integer> lanes();
          @Param List<Integer> taps();
        }

        /** Turns a ring. */
        @Op(name = "ACME.Turn", opcode = 9001)
        interface TurnOp extends ActionOp {
          @Operand Value<RingType> ring();
        }

        /** An instruction that the dialect has gained since this was written. */
        @Op(name = "ACME.Keep", opcode = 297)
        interface KeepOp extends ActionOp {
          @Operand Value<?> event();
        }
      }
      """;

  private static final String MODULE =
      """
      spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage, Int64], []> {
        spirv.SpecConstant @n spec_id(0) = 8 : i32
        spirv.func @f(%arg0: !spirv.acme.ring<f32, 3, "a", Subgroup, @n lanes 77[88, 99]>, %arg1: !spirv.acme.ring<f32, 3, "a", Subgroup, 4 : i32[]>) "None" {
          spirv.ACME.Turn %arg0 : !spirv.acme.ring<f32, 3, "a", Subgroup, @n lanes 77[88, 99]>
          spirv.ACME.Keep %arg1 : !spirv.acme.ring<f32, 3, "a", Subgroup, 4 : i32[]>
          spirv.Return
        }
      }
      """;

  @Test
  void itGoesThroughABinary(@TempDir Path folder) throws IOException {
    Path source = Files.writeString(folder.resolve("Acme.java"), DECLARATIONS);
    Path binary = folder.resolve("ring.spv");

    assertThat(
            Call.withInput(
                MODULE, "translate", "--serialize-spirv", "--dialect-path", source, "-o", binary))
        .isEqualTo(new Call(0, "", ""));
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(binary)).order(ByteOrder.LITTLE_ENDIAN);
    assertThat(IntStream.range(0, bytes.limit() / 4).map(i -> bytes.getInt(4 * i)).boxed().toList())
        .containsAtLeast(
            (10 << 16) | 9000, 3, (int) 'a', 77, 88, 99, (7 << 16) | 9000, (2 << 16) | 9001)
        .inOrder();
    assertThat(Call.withInput("", "translate", "--deserialize-spirv", binary).err())
        .contains("opcode 9000 is not supported here");
    assertThat(
            Call.withInput("", "translate", "--deserialize-spirv", "--dialect-path", source, binary)
                .out()
                .strip())
        .isEqualTo(MODULE.strip());

    String refused =
        String.join("// -----\n", MODULE.replace(", Int64", ""), MODULE.replace(" lanes 77", ""));
    String errors =
        Call.withInput(
                refused,
                "translate",
                "--test-spirv-roundtrip",
                "--split-input-file",
                "--dialect-path",
                source)
            .err();
    assertThat(errors).contains("needs the capability Int64 for the type '!spirv.acme.ring<");
    assertThat(errors).contains("'taps' cannot be written without 'lanes'");
  }
}
