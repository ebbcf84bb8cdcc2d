package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.load.Loader;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import dev.opdef.ir.location.Location;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a file of bytecode. */
public final class BytecodeLoader extends Loader {
  private final String name;
  private final Contents contents;
  private final boolean allowUnregistered;

  private BytecodeLoader(Catalog catalog, String name, Contents contents, ParseOptions options) {
    super(catalog, options, Location.file(name, 0, 0));
    this.name = name;
    this.contents = contents;
    allowUnregistered = options.allowsUnregistered();
  }

  /** Reads the bytes that remain in a buffer on the heap, and keeps none of them. */
  public static Operation load(
      Catalog catalog, String name, ByteBuffer bytes, ParseOptions options) {
    Contents contents = new Contents.InMemory(bytes.slice().asReadOnlyBuffer());
    return new BytecodeLoader(catalog, name, contents, options).load();
  }

  /** Reads a file, whose weights stay where they are. */
  public static Operation load(Catalog catalog, Path file, ParseOptions options)
      throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return new BytecodeLoader(catalog, file.toString(), new Contents.Mapped(channel), options)
          .load();
    } catch (UncheckedIOException e) {
      throw Objects.requireNonNull(e.getCause());
    }
  }

  @Override
  protected Findings readInto(Block block, Catalog dialects, @Nullable EarlierDialects earlier) {
    Vocabulary vocabulary = new Vocabulary(dialects, earlier, allowUnregistered);
    Header header = new Header(new Cursor(name, contents));
    Strings strings = new Strings(header.section(Section.STRINGS), header.allowance);
    NameTable names = new NameTable(header, strings);
    Entries entries = new Entries(header, strings, names, vocabulary);
    OpKinds kinds = new OpKinds(header, strings, names, vocabulary);
    new IrReader(header, entries, kinds).readInto(block);
    return new Findings(entries.resources.external, kinds.genericDialects);
  }
}
