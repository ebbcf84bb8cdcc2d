package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Directives and constraints that our dialects do not need, and that others' may name. */
class ReleasedHelpersTest {
  private static final String DIALECT =
      """
      import dev.opdef.dsl.*;
      import dev.opdef.ir.*;
      import dev.opdef.spirv.rule.TypeDirectives;
      import dev.opdef.spirv.type.*;
      /** Doc. */ @Dialect(name = "old") @SuppressWarnings("deprecation")
      public interface Old {
        interface Two extends Operation { @Result Value<?> a(); @Result Value<?> b(); }
        interface Three extends Two { @Result Value<?> c(); }

        /** Doc. */ @Op(name = "unary")
        @Format(value = "attr-dict custom<UnaryTypes>(type($a), type($b))", custom = TypeDirectives.class)
        interface Unary extends Two {}

        /** Doc. */ @Op(name = "pair")
        @Format(value = "attr-dict custom<TypePair>(type($a), type($b))", custom = TypeDirectives.class)
        interface Pair extends Two {}

        /** Doc. */ @Op(name = "binary")
        @Format(value = "attr-dict custom<BinaryTypes>(type($a), type($b), type($c))", custom = TypeDirectives.class)
        interface Binary extends Three {}

        /** Doc. */ @Op(name = "shift")
        @Format(value = "attr-dict custom<ShiftTypes>(type($a), type($b), type($c))", custom = TypeDirectives.class)
        interface Shift extends Three {}

        /** Doc. */ @Op(name = "ternary")
        @Format(value = "attr-dict custom<TernaryTypes>(type($a), type($b), type($c), type($d))", custom = TypeDirectives.class)
        interface Ternary extends Three { @Result Value<?> d(); }

        /** Doc. */ @Op(name = "count")
        @Format(value = "attr-dict custom<TypeAndCount>($matrix, type($a))", custom = TypeDirectives.class)
        interface Count extends Operation { @Attr CooperativeMatrixType matrix(); @Result Value<?> a(); }

        /** Doc. */ @Op(name = "bytes") @Format("attr-dict qualified(type($a))")
        interface Bytes extends Operation { @Result @dev.opdef.tosa.spirv.rule.Tensors.I81D Value<ArmTensorType> a(); }
      }
      """;

  private static final String OPS =
      """
      module {
        %0:2 = old.unary i8
        %1:2 = old.unary i8 -> i1
        %2:2 = old.pair i8
        %3:2 = old.pair i8, i1
        %4:3 = old.binary i8
        %5:3 = old.binary i8, i8 -> i1
        %6:3 = old.shift i8, i1
        %7:3 = old.shift i8, i1 -> i1
        %8:4 = old.ternary i8
        %9:4 = old.ternary i8, i8, i1 -> i8
        %10 = old.count !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA>
        %11 = old.count !spirv.coopmatrix<8x8xf16, Subgroup, MatrixA> -> ui32
        %12 = old.bytes !spirv.arm.tensor<4xi8>
      }

      """;

  @Test
  void theyStillWork(@TempDir Path folder) throws IOException {
    Path source = Files.writeString(folder.resolve("Old.java"), "package old;\n" + DIALECT);

    assertThat(Call.withInput(OPS, "opt", "--dialect-path", source))
        .isEqualTo(new Call(0, OPS, ""));
  }
}
