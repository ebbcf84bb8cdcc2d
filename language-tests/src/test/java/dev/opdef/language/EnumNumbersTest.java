package dev.opdef.language;

import static com.google.common.truth.Truth.assertThat;
import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.testing.compile.Compilation;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.IntegerType;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A case may have any number of its enum's width. */
class EnumNumbersTest {
  private static final String DECLARATIONS =
      """
      @EnumDef(width = 8) enum Small { @Case(spelling = "zero") ZERO, @Case(-1) none, @Case(-128) least, @Case(200) high }
      @EnumDef enum Word { @Case(-1) none, @Case(0x80000000L) top }
      @EnumDef(width = 64) enum Wide { @Case(-1) none, @Case(0xFFFFFFFFL) ones, @Case(Long.MIN_VALUE) least }
      @EnumDef(name = "named") enum Named { first, @Case(-1) none, @Case(-7) low }
      @EnumDef(bits = true) enum Bits { low, @Case(1 << 31) top }
      @EnumDef(name = "flags", bits = true, width = 64) enum Flags { @Case(spelling = "2d") FLAT, @Case(1L << 63) top }
      /** Doc. */ @Op(name = "all", opcode = 1)
      @Format("oilist(`small` $small | `word` $word | `wide` $wide | `named` $named | `bits` $bits | `flags` $flags) attr-dict")
      interface All extends Operation {
        @Attr Optional<Small> small();
        @Attr Optional<Word> word();
        @Attr Optional<Wide> wide();
        @Attr Optional<Named> named();
        @Attr Optional<Set<Bits>> bits();
        @Attr Optional<Set<Flags>> flags();
      }""";

  @TempDir static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    Compilation compilation = Sources.compiler().compile(Sources.dialect(DECLARATIONS));
    assertThat(compilation).succeededWithoutWarnings();
    Sources.save(compilation, classes);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          small; zero;       0 : i8;                    0 : i32
          small; none;       -1 : i8;                   -1 : i32
          small; least;      -128 : i8;                 -128 : i32
          small; high;       -56 : i8;                  200 : i32
          word;  none;       -1 : i32;                  -1 : i32
          word;  top;        -2147483648 : i32;         -2147483648 : i32
          wide;  ones;       4294967295 : i64;          -1 : i32
          wide;  none;       -1 : i64;                  -1 : i64
          wide;  least;      -9223372036854775808 : i64; -9223372036854775808 : i64
          named; <none>;     #demo.named<none>;         -1 : i32
          named; <low>;      #demo.named<low>;          -7 : i32
          bits;  "low|top";  -2147483647 : i32;         -2147483647 : i32
          flags; <"2d"|top>; #demo.flags<"2d"|top>;     -9223372036854775807 : i64
          """)
  void aCaseKeepsItsNumber(String name, String custom, String generic, String constantText)
      throws IOException {
    try (URLClassLoader loader = Sources.loader(classes)) {
      Context context = Context.withDialects(loader);
      ModuleOp module =
          context.parse("\"demo.all\"() <{" + name + " = " + generic + "}> : () -> ()");
      String text = PrintOptions.DEFAULT.text(module);
      assertThat(text).contains("demo.all " + name + " " + custom + "\n");
      Operation op = context.parse(text).body().lastOp().orElseThrow();
      AttributeMember<?> member =
          op.definition().attributes().stream()
              .filter(each -> each.name().equals(name))
              .findFirst()
              .orElseThrow();
      Attribute stored = member.attribute(op);
      assertThat(stored.toString()).isEqualTo(generic);

      IntegerAttribute constant = (IntegerAttribute) member.kind().toConstant(stored);
      assertThat(constant.toString()).isEqualTo(constantText);
      assertThat(member.kind().fromConstant(constant)).isEqualTo(stored);

      List<Object> words = new ArrayList<>();
      if (constant.type().equals(IntegerType.I32)) {
        writerTo(words).literal(member, op);
        assertThat(words).containsExactly((int) constant.longValue());
        assertThat(member.kind().readLiteral(readerOf(words.get(0)))).isEqualTo(stored);
      } else {
        DiagnosticException refusal =
            assertThrows(DiagnosticException.class, () -> writerTo(words).literal(member, op));
        assertThat(refusal.diagnostics().get(0).message()).contains("one word cannot hold");
        assertThat(refusal.diagnostics().get(0).location()).isEqualTo(op.location());
      }
    }
  }

  private static InstructionWriter writerTo(List<Object> words) {
    InvocationHandler handler =
        (proxy, method, arguments) ->
            method.isDefault()
                ? InvocationHandler.invokeDefault(proxy, method, arguments)
                : words.add(arguments[0]);
    return proxy(InstructionWriter.class, handler);
  }

  private static InstructionReader readerOf(Object word) {
    return proxy(InstructionReader.class, (proxy, method, arguments) -> word);
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
