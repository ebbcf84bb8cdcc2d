package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.text.parse.ByteTable;
import dev.opdef.ir.internal.text.parse.Lexer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The blocks that names stand for in one region. A name may be used before it is defined. */
final class BlockScope {
  private static final class Label {
    final Block block;
    final int firstUse;
    boolean defined;

    Label(Block block, int firstUse) {
      this.block = block;
      this.firstUse = firstUse;
    }
  }

  private final Lexer lexer;
  private final List<Label> labels = new ArrayList<>();
  private @Nullable ByteTable<Label> byName;

  BlockScope(Lexer lexer) {
    this.lexer = lexer;
  }

  boolean isEmpty() {
    return labels.isEmpty();
  }

  /** Reads the name of a block that is branched to. */
  Block use() {
    return label().block;
  }

  /** Reads the name that starts a block. */
  Block define() {
    int position = lexer.position();
    Label label = label();
    if (label.defined) {
      String name = lexer.text(position, lexer.previousEnd());
      throw lexer.error(position, "redefinition of block '" + name + "'");
    }
    label.defined = true;
    return label.block;
  }

  /** Checks, at the end of the region, that every block that was named has been defined. */
  void finish() {
    List<Diagnostic> errors = new ArrayList<>();
    for (Label label : labels) {
      if (!label.defined) {
        errors.add(
            Diagnostic.error(lexer.location(label.firstUse), "reference to an undefined block"));
      }
    }
    if (!errors.isEmpty()) {
      throw new DiagnosticException(errors);
    }
  }

  private Label label() {
    if (!lexer.at('^')) {
      throw lexer.wrongToken("expected block name");
    }
    if (byName == null) {
      byName = new ByteTable<>(lexer.bytes());
    }
    int from = lexer.position();
    int to = lexer.sigilName();
    Label label = byName.get(from, to);
    if (label == null) {
      label = new Label(new Block(), from);
      byName.put(from, to, label);
      labels.add(label);
    }
    return label;
  }
}
