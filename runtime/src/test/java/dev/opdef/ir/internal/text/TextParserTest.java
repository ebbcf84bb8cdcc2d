package dev.opdef.ir.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextParserTest {
  @Test
  void matchesOnlyWholeTokens() {
    TextParser parser = Texts.parser("input -> // note\n {-# -4");
    assertThat(parser.accept("in")).isFalse();
    assertThat(parser.accept("input")).isTrue();
    assertThat(parser.at("-")).isFalse();
    assertThat(parser.atInteger()).isFalse();
    parser.expect("->");
    assertThat(parser.lexer().atLineStart()).isTrue();
    assertThat(parser.at("{")).isFalse();
    parser.expect("{-#");
    assertThat(parser.integer()).isEqualTo(-4);
  }

  @Test
  void leavesTheColonAfterALiteralOfKnownType() {
    TextParser parser = Texts.parser("7 : \"s\" : dense<1.0> :");
    assertThat(parser.attribute(IntegerType.I8)).isEqualTo(IntegerAttribute.of(IntegerType.I8, 7));
    parser.expect(":");
    assertThat(parser.attribute(NoneType.NONE)).isEqualTo(StringAttribute.of("s"));
    parser.expect(":");
    VectorType vector = VectorType.of(FloatType.F16, 2);
    assertThat(parser.attribute(vector)).isEqualTo(DenseElementsAttribute.ofFloats(vector, 1));
    assertThat(parser.at(":")).isTrue();
  }

  @Test
  void readsAndPrintsStrippedForms() {
    TextParser parser = Texts.parser("<2xi8> !demo.flat.grid<2xi8> fast #demo<mode fast> i8");
    DemoSyntax.Grid grid = parser.strippedType(DemoSyntax.Grid.class);
    assertThat(parser.strippedType(DemoSyntax.Grid.class)).isSameInstanceAs(grid);
    DemoSyntax.Mode mode = parser.strippedAttribute(DemoSyntax.Mode.class);
    assertThat(parser.strippedAttribute(DemoSyntax.Mode.class)).isEqualTo(mode);
    assertThat(
            Texts.describe(
                assertThrows(DiagnosticException.class, () -> parser.type(TensorType.class))))
        .startsWith("1:52: invalid kind of type specified");
    assertThat(
            new TextPrinter()
                .strippedType(grid)
                .strippedAttribute(mode)
                .strippedType(new DemoSyntax.Code())
                .toString())
        .isEqualTo("<2xi8>fast!demo.code");
  }

  @Test
  void givesOneObjectForEqualTypes() {
    List<Type> types = Texts.parser("tensor<2xsi8>, tensor<2xsi8>, tensor<2 x si8>").typeList();
    assertThat(types.get(1)).isSameInstanceAs(types.get(0));
    assertThat(types.get(2)).isSameInstanceAs(types.get(0));
  }

  @Test
  void doesNotMistakeALongerTextForOneSeenBefore() {
    String text =
        "[#other.a<1>, #other.a<1> : i8, !other.b, !other.b<2>, {a = \"}\"}, {a = \"}}\"}]";
    assertThat(Texts.read(text).toString()).isEqualTo(text);
  }

  @Test
  void countsLinesOfAChunkFromTheStartOfTheFile() {
    byte[] file = "\uFEFFi8\r\n// -----\r\n\t[1,\r\n\t  ?]".getBytes(StandardCharsets.UTF_8);
    Source source = new Source("in.mlir", file);
    TextParser second = new TextParser(source, 17, file.length, BuiltinOnlySyntax.INSTANCE, false);
    assertThat(second.location(second.position())).isEqualTo(Location.file("in.mlir", 3, 2));
    TextParser first = new TextParser(source, 0, 7, BuiltinOnlySyntax.INSTANCE, false);
    assertThat(first.location(first.position())).isEqualTo(Location.file("in.mlir", 1, 1));
    assertThat(first.type()).isEqualTo(IntegerType.I8);
    first.finish();
  }

  @Test
  void saysHowToReadASpirvBinary() {
    byte[] file = {0x03, 0x02, 0x23, 0x07};
    Source source = new Source("shader.spv", file);
    DiagnosticException refusal =
        assertThrows(
            DiagnosticException.class,
            () -> new TextParser(source, 0, file.length, BuiltinOnlySyntax.INSTANCE, false));
    assertThat(refusal).hasMessageThat().contains("--deserialize-spirv");
  }
}
