package dev.opdef.tools;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class IrdlExporterTest {
  private final Context context = Context.withInstalledDialects();

  @Test
  void describesTheOpsOfOneDialect() {
    String irdl = IrdlExporter.of(context, "func").dialectText();

    assertThat(irdl).contains("irdl.dialect @func {");
    assertThat(irdl).contains("irdl.operation @call");
    assertThat(irdl).doesNotContain("irdl.operation @module");
  }

  @Test
  void writingAProgramLeavesItAsItWas() {
    ModuleOp module = context.parse("func.func @f() {\n return\n}");
    String before = module.toString();

    String text = IrdlExporter.of(context, "func").programText(module);

    assertThat(text).contains("\"ub.unreachable\"");
    assertThat(text).contains("sym_name = \"f\"");
    assertThat(text).doesNotContain("<{");
    assertThat(module.toString()).isEqualTo(before);
  }

  @Test
  void anUnknownDialectIsAnsweredWithTheNearest() {
    assertThat(assertThrows(NoSuchElementException.class, () -> IrdlExporter.of(context, "qaunt")))
        .hasMessageThat()
        .isEqualTo("no dialect is named 'qaunt'; did you mean 'quant'?");
  }
}
