package dev.opdef.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.opdef.cli.Records.dag;

import dev.opdef.cli.io.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code opdef import} on TableGen's JSON. {@link ImportTableGenTest} tries MLIR's own ODS. */
final class ImportRecordsTest {
  @TempDir Path folder;

  private final Records records = new Records();

  private Call importing(String json, Object... more) throws IOException {
    Path file = Files.writeString(folder.resolve("records.json"), json);
    Stream<Object> first = Stream.of("import", file, "--output-dir", folder.resolve("out"));
    return Call.of(Stream.concat(first, Stream.of(more)).toArray());
  }

  private Object dialect(String name) {
    return records.def(name + "_Dialect", "Dialect", Map.of("name", name, "cppNamespace", name));
  }

  private void op(Object dialect, String name, String format, Object arguments) {
    records.def(
        "D_" + name,
        "Op D_UnaryOp",
        Map.of(
            "opDialect",
            dialect,
            "opName",
            name,
            "assemblyFormat",
            format,
            "arguments",
            arguments,
            "summary",
            "*/ \\u000a {@link " + name));
  }

  @Test
  void whateverTheRecordsSayIsWrittenSoThatItLoads() throws IOException {
    Object dialect = dialect("native");
    Object wide =
        records.type(
            "D_Wide",
            "wide \"integer\"",
            "cast<IntegerType>($_self).getWidth() > 32 && !isOdd($_self)");
    op(dialect, "class", "$class attr-dict `:` type($class)", dag(wide, "class"));
    op(dialect, "Class", "$class attr-dict", dag(wide, "class"));
    op(dialect, "hand", "custom<Mine>($class) attr-dict", dag(wide, "class"));
    op(
        dialect,
        "names",
        "",
        dag(wide, "class", wide, "location", wide, "a_b", wide, "aB", wide, ""));
    op(dialect, "no name", "", dag());
    op(dialect, "all-in", "$class attr-dict `:` type($class)", dag(wide, "class"));
    records.def(
        "D_String",
        "AttrOrTypeDef TypeDef",
        Map.of(
            "dialect",
            dialect,
            "mnemonic",
            "text",
            "cppClassName",
            "String",
            "hasCustomAssemblyFormat",
            1));

    Call call = importing(records.json());

    assertThat(call.err()).isEmpty();
    assertThat(call.out())
        .endsWith(
            """
            native: ops: 5 (2 lost their custom form); types and attributes: 1 (1 kept as text); left in C++: predicates: 6, verifiers: 0
              accepts undeclared types and attributes; to refuse them, remove keepsUnknown from package-info.java
              left out: native.no name
            """);
    Path home = folder.resolve("out/native_dialect");
    assertThat(Files.readString(home.resolve("UnaryOp.java")))
        .contains("@Wide Value<IntegerType> classOperand();");
    assertThat(Files.readString(home.resolve("HandOp.java")))
        .contains("{@code Mine} is written in C++");
    String text =
        """
        #map = affine_map<(d0) -> (d0)>
        func.func @f(%a: i64, %b: !native.text<[1 ; #map]>, %c: !native.other<"x">) {
          "native.class"(%a) : (i64) -> ()
          "native.Class"(%a) : (i64) -> ()
          "native.all-in"(%a) : (i64) -> ()
          return
        }
        // -----
        func.func @g(%a: i8) {
          native.class %a : i8
          return
        }
        """;
    Call loaded = Call.withInput(text, "opt", "--split-input-file", "--dialect-path", home);
    assertThat(loaded.out())
        .contains(
            """
              func.func @f(%arg0: i64, %arg1: !native.text<[1 ; affine_map<(d0) -> (d0)>]>, %arg2: !native.other<"x">) {
                native.class %arg0 : i64
                native.Class %arg0
                "native.all-in"(%arg0) : (i64) -> ()
            """);
    assertThat(loaded.headlines()).hasSize(1);
    assertThat(loaded.err()).contains("operand #0 must be wide \"integer\", but got 'i8'");
  }

  private void opWith(String trait, Object dialect, String name, Object arguments, Object result) {
    Object def = records.def(trait, "Trait NativeTrait NativeOpTrait", Map.of("trait", trait));
    records.def(
        "D_" + name,
        "Op",
        Map.of(
            "opDialect", dialect,
            "opName", name,
            "arguments", arguments,
            "results", dag(result, "y"),
            "traits", List.of(def)));
  }

  private Object foldingDialect() {
    return records.def(
        "D_Dialect",
        "Dialect",
        Map.of("name", "sig", "cppNamespace", "sig", "hasConstantMaterializer", 1));
  }

  @Test
  void constantsAndLawsCarryOver() throws IOException {
    Object dialect = foldingDialect();
    Object any = records.type("D_Any", "any type", "true");
    Object value =
        records.def(
            "D_Value",
            "Constraint AttrConstraint Attr",
            Map.of("predicate", Map.of("def", "D_AnyPred"), "storageType", "::mlir::Attribute"));
    opWith("ConstantLike", dialect, "const", dag(value, "value"), any);
    opWith("IsInvolution", dialect, "neg", dag(any, "x"), any);
    opWith("IsIdempotent", dialect, "abs", dag(any, "x"), any);

    assertThat(importing(records.json()).err()).isEmpty();

    Path home = folder.resolve("out/sig");
    assertThat(Files.readString(home.resolve("package-info.java")))
        .containsMatch("constants = \\w*Const\\w*.class");
    String text =
        """
        func.func @f() -> i8 {
          %0 = "sig.const"() {value = 3 : i8} : () -> i8
          %1 = "sig.neg"(%0) : (i8) -> i8
          %2 = "sig.neg"(%1) : (i8) -> i8
          %3 = "sig.abs"(%2) : (i8) -> i8
          %4 = "sig.abs"(%3) : (i8) -> i8
          return %4 : i8
        }
        """;
    assertThat(Call.withInput(text, "opt", "--canonicalize", "--dialect-path", home).out())
        .containsMatch("%(\\d) = \"sig.abs\"\\(%0\\)(?s:.*)return %\\1");
  }

  @Test
  void whatADialectLeavesOpenIsNoted() throws IOException {
    Object dialect = foldingDialect();
    op(dialect, "nop", "", dag());
    records.def(
        "D_Fix",
        "AttrOrTypeDef TypeDef",
        Map.of(
            "dialect", dialect,
            "mnemonic", "fix",
            "cppClassName", "FixType",
            "parameters", dag("unsigned", "frac"),
            "assemblyFormat", "`<` $frac `>`"));

    assertThat(importing(records.json()).err()).isEmpty();

    String info = Files.readString(folder.resolve("out/sig/package-info.java"));
    assertThat(info).contains("{@code materializeConstant}");
    assertThat(info).contains("{@code keepsUnknown}");
    assertThat(Files.readString(folder.resolve("out/sig/FixType.java")))
        .contains("The range of {@code frac}");
  }

  @Test
  void whatIsLoadedIsLeftOutOnlyOnRequest() throws IOException {
    op(dialect("func"), "return", "", dag());

    assertThat(importing(records.json()).err())
        .contains("'func.return' is declared by a loaded dialect already");
    assertThat(importing(records.json(), "--missing").out()).isEqualTo("Nothing is missing\n");
    assertThat(Files.exists(folder.resolve("out"))).isFalse();
  }

  @Test
  void neverOverwrites() throws IOException {
    op(dialect("toy"), "go", "", dag());
    Path mine = folder.resolve("out/com/example/toy/GoOp.java");
    Files.createDirectories(mine.getParent());
    Files.writeString(mine, "mine");

    Call call = importing(records.json(), "--package", "com.example");

    assertThat(call.err()).contains("GoOp.java' exists already; nothing was written");
    assertThat(Folders.files(folder.resolve("out"))).isEqualTo(List.of(mine));
    assertThat(Files.readString(mine)).isEqualTo("mine");
  }

  @Test
  void badRecordsAreReportedWithTheirFile() throws IOException {
    assertThat(importing("{\"!instanceof\": {").err())
        .contains("records.json: malformed JSON at line 1 column 18");
    assertThat(importing("{\"!instanceof\": {}}").err())
        .contains("there is no op, type or attribute in");
    assertThat(importing("{\"!instanceof\": {\"Op\": [\"X\"]}}").err())
        .contains("records.json: there is no record \"X\"");
    assertThat(importing("{\"!instanceof\": {\"Op\": [\"X\"]}, \"X\": {}}").err())
        .contains("the record 'X' has no record in its field 'opDialect'");
  }

  @Test
  void aProgramThatIsNotThereIsReported() throws IOException {
    Path file = Files.writeString(folder.resolve("Toy.td"), "");

    Call call = Call.of("import", "-I" + folder, file, "--tblgen", folder.resolve("none"));

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.err()).contains("cannot run llvm-tblgen");
  }

  @Test
  void aClassIsNotTakenForThatOfAnUnrelatedDialect() throws IOException {
    op(
        dialect("wire"),
        "read",
        "",
        dag(records.type("D_Ref", "reference", "isa<RefType>($_self)"), "from"));
    Records other = new Records();
    Object heap = other.def("Heap", "Dialect", Map.of("name", "heap", "cppNamespace", "heap"));
    other.def(
        "Heap_Ref",
        "AttrOrTypeDef TypeDef",
        Map.of("dialect", heap, "mnemonic", "ref", "cppClassName", "RefType"));

    Call call =
        importing(records.json(), Files.writeString(folder.resolve("heap.json"), other.json()));

    assertThat(call.err()).isEmpty();
    assertThat(Files.readString(folder.resolve("out/wire/ReadOp.java")))
        .contains("@Operand Value<?> from();");
  }
}
