package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A declaration that can never be used is an error, and one that only misleads is a warning. */
class UnworkableTest {
  @ParameterizedTest
  @ValueSource(strings = {"defaults", "constraints", "traits", "enums", "members"})
  void eachIsReportedInItsPlace(String topic) {
    Marks.assertMet(Sources.resource("mistakes/" + topic + ".txt"));
  }

  @Test
  void aWarningLeavesTheOpUsable(@TempDir Path classes) throws IOException {
    Compilation compilation =
        Sources.compiler()
            .compile(
                Sources.dialect(
                    """
                    interface Stepping extends Operation { @Attr @Min(2) @Default("1") int step(); }
                    /** Doc. */ @Op(name = "up") interface Up extends Stepping {}
                    /** Doc. */ @Op(name = "down") interface Down extends Stepping {
                      @Attr @Default("tuple<i8, f32>, index") List<Type> layout();
                    }"""));
    assertThat(compilation).hadWarningCount(1);
    try (URLClassLoader loader = Sources.loader(Sources.save(compilation, classes))) {
      Operation module =
          Context.withDialects(loader).parse("\"demo.down\"() <{step = 3 : i32}> : () -> ()");
      assertThat(PrintOptions.DEFAULT.text(module))
          .contains("layout = [tuple<i8, f32>, index], step = 3 : i32");
    }
  }

  @Test
  void aWarningIsSilencedByItsTagAndAnErrorIsNot() {
    Marks.assertMet(
        """
        /** Doc. */ @Op(name = "a") @SuppressWarnings("OpdefBadTrait") @Pure @Frees interface A extends Operation {
          @SuppressWarnings("OpdefBadDefault") @Attr @Max(0) @Default("1") int quiet();
          //? BadDefault 'loud'
          @Attr @Max(0) @Default("1") int loud();
        }
        @SuppressWarnings("OpdefBadTrait") interface Around {
          /** Doc. */ @Op(name = "b") @Pure @Frees interface B extends Operation {}
          //! BadTrait at least one operand
          /** Doc. */ @Op(name = "c") @SameOperandsShape interface C extends Operation {}
        }""");
  }
}
