package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.Block;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.load.Loader;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.internal.text.parse.TextParser;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.text.Parser;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a file, or a chunk of one: its ops, alias definitions and resources. */
public final class FileParser extends Loader {
  private final Source source;
  private final int from;
  private final int to;
  private final ParseOptions options;

  public FileParser(Catalog catalog, Source source, int from, int to, ParseOptions options) {
    // As in MLIR, line 0 stands for a whole file.
    super(catalog, options, from == 0 ? Location.file(source.name(), 0, 0) : source.location(from));
    this.source = source;
    this.from = from;
    this.to = to;
    this.options = options;
  }

  /** Reads a text that is just one type or attribute. */
  public static <T> T parseWhole(Catalog catalog, Source source, Function<Parser, T> reader) {
    TextParser parser = new TextParser(source, 0, source.bytes().length, catalog, false);
    T value = reader.apply(parser);
    parser.finish();
    return value;
  }

  @Override
  protected Findings readInto(Block block, Catalog catalog, @Nullable EarlierDialects earlier) {
    OperationParser parser =
        new OperationParser(
            earlier != null ? earlier : catalog, source, from, to, options.allowsUnregistered());
    parser.topLevel(block, options.implicitModule() && options.allowsFreeValues());
    return new Findings(parser.externalResources(), parser.quotedDialects());
  }
}
