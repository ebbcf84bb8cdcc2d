package dev.opdef.ir.internal.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.text.print.Aliases;
import dev.opdef.ir.internal.text.print.TextPrinter;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class AliasesAndResourcesTest {
  private static final String BLOBS =
      "{-# dialect_resources: {builtin: {w: \"0x0200000001000200\"}} #-}";

  @Test
  void resolvesALocationThatIsDefinedLater() {
    TextParser parser =
        Texts.parser(
            """
        loc(#call) "#call = " // #call = 1
        !tag = i8
        #callee = loc(fused<!tag>["f"])
        #call = loc(callsite(#callee at "a.py":1:2))
        """);
    assertThat(String.valueOf(parser.trailingLocation()))
        .isEqualTo("loc(callsite(fused<i8>[\"f\"] at \"a.py\":1:2))");
    assertThat(parser.string()).isEqualTo("#call = ");
    Texts.skipEntries(parser);
    parser.finish();
  }

  @Test
  void reportsALocationThatIsNeverDefined() {
    TextParser parser = Texts.parser("loc(#lost)");
    assertThat(parser.trailingLocation()).isEqualTo(Location.UNKNOWN);
    assertThat(Texts.describe(assertThrows(DiagnosticException.class, parser::finish)))
        .isEqualTo("1:5: operation location alias was never defined");
  }

  @Test
  void refusesAliasesOutOfOrder() {
    assertThat(Texts.refusal("#a = [#a] value 1")).contains("undefined symbol alias id 'a'");
    assertThat(Texts.refusal("#a = #b #b = 1 value 1")).contains("undefined symbol alias id 'b'");
    assertThat(Texts.refusal("!a = i8 !a = i8 value 1"))
        .isEqualTo("1:9: redefinition of type alias id 'a'");
  }

  @Test
  void definesEachAliasBeforeItsUse() {
    Attribute value =
        Texts.read(
            """
        [loc("n"("a":1:2)), !demo.flat.grid<memref<2xi8, affine_map<(i) -> (i + 1)>>>,
         affine_set<() : ()>, affine_map<() -> ()>, loc("a":1:2)]""");
    assertThat(Texts.printFile(value))
        .isEqualTo(
            """
        #loc = loc("a":1:2)
        #map = affine_map<(d0) -> (d0 + 1)>
        #map1 = affine_map<() -> ()>
        #set = affine_set<() : (0 == 0)>
        #loc1 = loc("n"(#loc))
        value [#loc1, !demo.flat.grid<memref<2xi8, #map>>, #set, #map1, #loc]
        """);
  }

  @Test
  void defersOnlyLocationsThatNothingElseUses() {
    Location shared = Location.name("shared");
    Location outer = Location.name("outer", shared);
    Aliases aliases = new Aliases();
    aliases.visitDeferred(outer);
    aliases.visit(shared);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    TextPrinter printer = new TextPrinter(bytes, aliases);
    printer.aliasDefinitions(false);
    printer.location(outer, true);
    printer.text("\n");
    printer.aliasDefinitions(true);
    printer.flush();
    assertThat(bytes.toString(StandardCharsets.UTF_8))
        .isEqualTo("#loc = loc(\"shared\")\nloc(#loc1)\n#loc1 = loc(\"outer\"(#loc))\n");
  }

  @Test
  void joinsAResourceWithItsBlob() {
    DenseResourceAttribute resource =
        (DenseResourceAttribute) Texts.read("dense_resource<w> : tensor<2xi16> " + BLOBS);
    assertThat(resource.toDense().orElseThrow().toLongArray())
        .asList()
        .containsExactly(1L, 2L)
        .inOrder();
    assertThat(Texts.read(Texts.printFile(resource))).isEqualTo(resource);
  }

  @Test
  void refusesABlobOfTheWrongSize() {
    assertThat(Texts.refusal("dense_resource<w> : tensor<3xi16> " + BLOBS))
        .isEqualTo("1:1: resource 'w' holds 4 bytes, but 'tensor<3xi16>' needs 6");
  }

  @Test
  void refusesABlobGivenTwice() {
    assertThat(Texts.refusal("unit " + BLOBS + BLOBS)).endsWith("redefinition of resource 'w'");
  }

  @Test
  void renamesDifferentBlobsOfOneName() {
    TensorType type = TensorType.of(IntegerType.I8, 1);
    Attribute both =
        ArrayAttribute.of(
            List.of(
                DenseResourceAttribute.of(type, "w", ResourceBlob.wrap(1, new byte[] {1})),
                DenseResourceAttribute.of(type, "w", ResourceBlob.wrap(1, new byte[] {2}))));
    assertThat(Texts.printFile(both))
        .isEqualTo(
            """
        value [dense_resource<w> : tensor<1xi8>, dense_resource<w_1> : tensor<1xi8>]

        {-#
          dialect_resources: {
            builtin: {
              w: "0x0100000001",
              w_1: "0x0100000002"
            }
          }
        #-}
        """);
  }
}
