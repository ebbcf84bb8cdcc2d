package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.Parser;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a file, or a chunk of one: its ops, alias definitions and resources. */
public final class FileParser {
  private static final String MODULE = "builtin.module";

  private final Catalog catalog;
  private final Location start;
  private final ParseOptions options;
  private final OperationParser parser;
  private final @Nullable EarlierDialects earlier;

  FileParser(Catalog catalog, Source source, int from, int to, ParseOptions options) {
    this.catalog = catalog;
    // As in MLIR, line 0 stands for a whole file.
    start = from == 0 ? Location.file(source.name(), 0, 0) : source.location(from);
    this.options = options;
    earlier = options.upgrades() ? new EarlierDialects(catalog, options::appliesForm) : null;
    Dialects dialects = earlier != null ? earlier : catalog;
    parser = new OperationParser(dialects, source, from, to, options.allowsUnregistered());
  }

  /** Reads a text that is just one type or attribute. */
  public static <T> T parseWhole(Catalog catalog, Source source, Function<Parser, T> reader) {
    TextParser parser = new TextParser(source, 0, source.bytes().length, catalog, false);
    T value = reader.apply(parser);
    parser.finish();
    return value;
  }

  /** Returns the op at the top, not yet verified. */
  Operation parse() {
    OpDefinition module = options.implicitModule() ? moduleDefinition() : null;
    Block block = new Block();
    parser.topLevel(block, module != null && options.allowsFreeValues());
    Operation first = block.firstOp().orElse(null);
    Operation top;
    if (first != null
        && block.size() == 1
        && block.arguments().isEmpty()
        && (module == null || first.definition() == module)) {
      first.detach();
      top = first;
    } else if (module != null) {
      OperationState state = new OperationState(module, start);
      state.addRegion().append(block);
      top = state.create();
    } else {
      String message = "source must contain a single top-level operation, found: " + block.size();
      throw new DiagnosticException(Diagnostic.error(start, message));
    }
    if (earlier != null) {
      top = upgraded(top, earlier);
    }
    ForeignResources.attach(parser.externalResources(), top);
    return top;
  }

  /** The op at the top may be rebuilt too, and so needs a block for the time. */
  private Operation upgraded(Operation top, EarlierDialects dialects) {
    Block around = new Block();
    around.append(top);
    dialects.upgrade(around, options.verifies());
    if (around.size() != 1) {
      throw Diagnostics.of(top).error("becomes " + around.size() + " ops, and so needs a module");
    }
    Operation todays = around.firstOp().orElseThrow();
    todays.detach();
    return todays;
  }

  /** Returns whether {@link #parse} met an op of a standard dialect in the generic form. */
  boolean metGenericStandardOp() {
    for (String dialect : parser.quotedDialects()) {
      if (catalog.isStandard(dialect)) {
        return true;
      }
    }
    return false;
  }

  private OpDefinition moduleDefinition() {
    OpDefinition module = catalog.op(MODULE);
    if (module == null) {
      throw new IllegalStateException(
          "this context has no '"
              + MODULE
              + "' to put ops in: it comes with opdef-ops-core. "
              + Catalog.PROCESSOR_HINT);
    }
    return module;
  }
}
