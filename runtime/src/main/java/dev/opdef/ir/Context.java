package dev.opdef.ir;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.InstructionSetDefinition;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.read.BytecodeLoader;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.text.op.FileParser;
import dev.opdef.ir.internal.text.parse.Source;
import dev.opdef.ir.spi.DialectProvider;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/**
 * A set of dialects, and the way to read text and bytecode that use them.
 *
 * <p>A context is immutable and can be shared between threads. It loads each op, type and attribute
 * when that is first used. Where two dialects have one name, a standard one gives way to any other,
 * and a partial one to a whole one.
 */
public final class Context {
  private static final String UNNAMED = "<text>";

  private final Catalog catalog;

  private Context(Iterable<DialectProvider> providers) {
    catalog = new Catalog(providers);
  }

  /**
   * Returns a context with all dialects on the class path or the module path.
   *
   * @throws IllegalStateException if two of them claim the same name or opcode
   */
  public static Context withInstalledDialects() {
    return new Context(ServiceLoader.load(DialectProvider.class));
  }

  /**
   * Returns a context with all dialects that a class loader finds.
   *
   * @throws IllegalStateException if two of them claim the same name or opcode
   */
  public static Context withDialects(ClassLoader loader) {
    return new Context(ServiceLoader.load(DialectProvider.class, loader));
  }

  /**
   * Returns a context with what these providers offer, and nothing else.
   *
   * @throws IllegalStateException if two of them claim the same name or opcode
   */
  public static Context of(DialectProvider... providers) {
    return new Context(List.of(providers));
  }

  /**
   * Reads and verifies a file of text or bytecode. Its ops are put in a module, unless it holds
   * just one module.
   *
   * @throws DiagnosticException if the file is not valid
   */
  public ModuleOp parse(Path file) throws IOException {
    return (ModuleOp) parse(file, ParseOptions.DEFAULT);
  }

  /**
   * Reads a file of text or bytecode, and returns the op at its top. The weights in large bytecode
   * are mapped, so while they are in use the file may be replaced or deleted, but not changed.
   *
   * @throws DiagnosticException if the file is not valid
   */
  public Operation parse(Path file, ParseOptions options) throws IOException {
    if (Format.isWorthMapping(file)) {
      return BytecodeLoader.load(catalog, file, options);
    }
    byte[] source = Files.readAllBytes(file);
    return parse(file.toString(), source, 0, source.length, options);
  }

  /**
   * Reads and verifies text. Its ops are put in a module, unless it holds just one module.
   *
   * @throws DiagnosticException if the text is not valid
   */
  public ModuleOp parse(String text) {
    return (ModuleOp) parse(text, ParseOptions.DEFAULT);
  }

  /**
   * Reads text, and returns the op at its top.
   *
   * @throws DiagnosticException if the text is not valid
   */
  public Operation parse(String text, ParseOptions options) {
    byte[] source = Utf8.encode(text);
    return parse(UNNAMED, source, 0, source.length, options);
  }

  /**
   * Reads a part of a file, and returns the op at its top. Lines count from the file's start. A
   * part that starts with the magic number of bytecode is read as that.
   *
   * @param name what locations call the file
   * @param source all bytes of the file
   * @param from the offset of the first byte to read
   * @param to the offset after the last
   * @throws DiagnosticException if the text is not valid
   */
  public Operation parse(String name, byte[] source, int from, int to, ParseOptions options) {
    return partsOf(name, source, options).parse(from, to);
  }

  /**
   * Prepares to read many parts of one file. Its lines are then counted once, not for each part.
   *
   * @param name what locations call the file
   * @param source all bytes of the file
   */
  public Parts partsOf(String name, byte[] source, ParseOptions options) {
    return new PartReader(catalog, new Source(name, source), options);
  }

  /** Reads parts of one file, in one thread. */
  @FunctionalInterface
  public interface Parts {
    /**
     * Reads the bytes from one offset up to another, and returns the op at their top.
     *
     * @throws DiagnosticException if the text is not valid
     */
    Operation parse(int from, int to);
  }

  /**
   * Reads one type.
   *
   * @throws DiagnosticException if the text is not just a valid type
   */
  public Type parseType(String text) {
    return FileParser.parseWhole(catalog, new Source(UNNAMED, Utf8.encode(text)), Parser::type);
  }

  /**
   * Reads one attribute.
   *
   * @throws DiagnosticException if the text is not just a valid attribute
   */
  public Attribute parseAttribute(String text) {
    return FileParser.parseWhole(
        catalog, new Source(UNNAMED, Utf8.encode(text)), Parser::attribute);
  }

  /** Returns the op that has, or once had, a full name. */
  public Optional<OpDefinition> op(String name) {
    return Optional.ofNullable(catalog.op(name));
  }

  /** Returns the op that has a number in SPIR-V. */
  public Optional<OpDefinition> op(Opcode opcode) {
    return Optional.ofNullable(catalog.op(opcode));
  }

  /** Returns the type that a SPIR-V instruction of some opcode declares. */
  public Optional<ParameterizedDefinition<?>> type(int opcode) {
    return Optional.ofNullable(catalog.type(opcode));
  }

  /**
   * Returns the op that an interface declares.
   *
   * @throws IllegalArgumentException if no dialect of this context has it
   */
  public OpDefinition op(Class<? extends Operation> javaType) {
    for (OpDefinition op : ops()) {
      if (op.javaType() == javaType) {
        return op;
      }
    }
    throw new IllegalArgumentException(
        "no dialect of this context declares "
            + javaType.getName()
            + ". "
            + Catalog.PROCESSOR_HINT);
  }

  /** Returns the names of the dialects, sorted. */
  public List<String> dialects() {
    return catalog.dialectNames();
  }

  /**
   * Returns whether a dialect is a standard one that has lost one of its companions to another of
   * that name. Its examples may then use ops that this context lacks.
   *
   * @hidden
   */
  public boolean lacksCompanion(String dialect) {
    return catalog.hasSuperseded() && catalog.isStandard(dialect);
  }

  /** Returns the ops that a dialect's ops {@linkplain dev.opdef.dsl.Dialect#constants fold to}. */
  public List<OpDefinition> constantOps(String dialect) {
    return catalog.constantOps(dialect);
  }

  /** Returns the full names of all ops, sorted, without loading any. */
  public List<String> opNames() {
    return catalog.opNames();
  }

  /** Loads and returns all ops, sorted by name. */
  public List<OpDefinition> ops() {
    return opNames().stream().map(name -> op(name).orElseThrow()).toList();
  }

  /** Loads and returns the types of all dialects, sorted by dialect and mnemonic. */
  public List<ParameterizedDefinition<?>> types() {
    return catalog.types();
  }

  /** Loads and returns the attributes of all dialects, sorted by dialect and mnemonic. */
  public List<ParameterizedDefinition<?>> attributes() {
    return catalog.attributes();
  }

  /** Returns the SPIR-V extended instruction sets, sorted by name. */
  public List<InstructionSetDefinition> instructionSets() {
    return catalog.instructionSets();
  }
}
