package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lists and enums are stored and spelled as their declarations say. */
class AttributeSpellingsTest {
  @RegisterExtension static final Loaded DEMO = new Loaded("features/attributes.txt");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          demo.plain [[0, 1], [], [2]], [1 : i32], [3 : index]
          demo.dense [true, false] [-1] [1.500000e+00]
          demo.either [[0, 1], [2]]
          demo.cmp lt(%arg0)
          demo.play it, fade 1, loop 2
          """)
  void eachIsKept(String line) {
    DEMO.assertKept(line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '~',
      textBlock =
          """
          demo.plain [array<i64: 1>], [], []; array attribute of 64-bit integer array attribute
          demo.plain [[-1]], [], []; whose minimum value is 0
          demo.plain [], [1], []; 32-bit integer array attribute
          demo.plain [], [], [1]; index array attribute
          demo.dense [true, true, true] [] []; i1 dense array attribute with at most 2
          demo.dense [] ["a"] []; expected an element of type 'i8'
          demo.either [["a"]]; 'groups' failed to satisfy
          """)
  void whatIsWrongIsRefused(String line, String message) {
    assertThat(DEMO.refusal(line)).contains(message);
  }

  @Test
  void denseListsAreDenseArrays() {
    assertThat(DEMO.generic("demo.dense [true] [] [0.5]"))
        .contains(
            "<{bytes = array<i8>, mask = array<i1: true>, weights = array<f32: 5.000000e-01>}>");
  }

  @Test
  void anInnerListIsEitherSortOfArray() throws ReflectiveOperationException {
    assertThat(DEMO.call("groups", DEMO.first("demo.either [[0, 1], array<i64: 2>]")))
        .isEqualTo(List.of(List.of(0L, 1L), List.of(2L)));
  }

  @Test
  void whatAnAmbiguousFormatWouldMisreadIsGeneric() {
    assertThat(DEMO.printed("demo.play it {loop = 2}")).contains("\"demo.play\"");
  }

  @Test
  void aDefaultMayBeOfAnEnumThatIsNamedLikeItsMember() {
    Compilation compilation =
        Sources.compiler()
            .compile(
                JavaFileObjects.forSourceString(
                    "demo.package-info", "@dev.opdef.dsl.Dialect(name = \"demo\") package demo;"),
                Sources.file("demo.ABI", "@EnumDef public enum ABI { A, B }"),
                Sources.file(
                    "demo.Call",
                    """
            /** Calls. */ @Op(name = "call")
            public interface Call extends Operation { @Attr @Default("B") ABI abi(); }"""));
    assertThat(compilation.errors()).isEmpty();
  }
}
