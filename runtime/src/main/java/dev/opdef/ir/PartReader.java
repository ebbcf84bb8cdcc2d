package dev.opdef.ir;

import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.read.BytecodeLoader;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.text.op.FileParser;
import dev.opdef.ir.internal.text.parse.Source;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Reads each part of one file as text or as bytecode, whichever it is. */
final class PartReader implements Context.Parts {
  private final Catalog catalog;
  private final Source file;
  private final ParseOptions options;

  PartReader(Catalog catalog, Source file, ParseOptions options) {
    this.catalog = catalog;
    this.file = file;
    this.options = options;
  }

  @Override
  public Operation parse(int from, int to) {
    byte[] bytes = file.bytes();
    Objects.checkFromToIndex(from, to, bytes.length);
    if (Format.hasMagic(bytes, from, to)) {
      ByteBuffer part = ByteBuffer.wrap(bytes, from, to - from);
      return BytecodeLoader.load(catalog, file.name(), part, options);
    }
    return new FileParser(catalog, file, from, to, options).load();
  }
}
