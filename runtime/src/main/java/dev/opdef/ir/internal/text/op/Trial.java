package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.parse.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds out whether one op survives its custom form: it is printed, read back by its own parser,
 * and the two ops are compared in the generic form. The op itself is only read.
 */
final class Trial {
  private final Operation op;
  private final Forms forms;
  private final TrialDialects dialects;
  private final List<Value<?>> outerValues;
  private final List<Block> outerBlocks;

  Trial(Operation op, Forms forms, TrialDialects dialects) {
    this.op = op;
    this.forms = forms;
    this.dialects = dialects;
    outerValues = TrialPrinter.outerValuesOf(op);
    outerBlocks = op.successors().stream().distinct().toList();
  }

  boolean readsBack(String defaultDialect) {
    TrialNames names = new TrialNames(outerValues, outerBlocks);
    String expected = new TrialPrinter(op, forms, names, dialects).genericText();
    String custom = new TrialPrinter(op, forms, names, dialects).customText();
    String text = names.outerNames() + custom + (forms.style().debugInfo() ? " loc(unknown)" : "");
    for (String sequel : sequels(defaultDialect)) {
      try {
        if (!reread(text, sequel, defaultDialect).equals(Optional.of(expected))) {
          return false;
        }
      } catch (RuntimeException refused) {
        return false;
      }
    }
    return true;
  }

  /** Returns how the next line may start, since a parser can take that for more of its op. */
  private List<String> sequels(String defaultDialect) {
    Operation next = op.nextOp().orElse(null);
    if (next == null) {
      boolean endsRegion =
          op.parentBlock()
              .flatMap(Block::parentRegion)
              .map(region -> region.blocks().size() == 1)
              .orElse(true);
      return endsRegion ? List.of("}") : List.of("}", "^next:");
    }
    if (next.resultCount() > 0) {
      return List.of("%next = ");
    }
    dialects.add(next.definition());
    OpSpelling spelling = forms.spellingOf(next.definition());
    List<String> starts = new ArrayList<>(2);
    if (spelling.custom) {
      starts.add(textOf(spelling.nameIn(defaultDialect)));
    }
    if (!spelling.custom || !spelling.surelyReadsBack(next)) {
      starts.add(textOf(spelling.quotedName) + "(");
    }
    return starts;
  }

  private static String textOf(byte[] name) {
    return Utf8.decode(name, 0, name.length);
  }

  /** Returns the generic form of what the parser makes of a text, if it stops at its end. */
  private Optional<String> reread(String text, String sequel, String defaultDialect) {
    byte[] bytes = Utf8.encode(text + "\n" + sequel);
    OperationParser parser =
        new OperationParser(
            dialects.seenFrom(op),
            new Source("", bytes),
            0,
            bytes.length,
            /* allowUnregistered= */ true);
    List<Value<?>> values = new ArrayList<>();
    for (Value<?> value : outerValues) {
      values.add(parser.resolve(parser.operand(), value.type()));
    }
    List<Block> blocks = Stream.generate(parser::successor).limit(outerBlocks.size()).toList();
    Operation twin = parser.customOperation(op.definition(), defaultDialect);
    if (parser.position() != bytes.length - Utf8.encode(sequel).length) {
      return Optional.empty();
    }
    TrialNames names = new TrialNames(values, blocks);
    return Optional.of(new TrialPrinter(twin, forms, names, dialects).genericText());
  }
}
