package dev.opdef.tools;

import dev.opdef.ir.Context;
import dev.opdef.tools.internal.grammar.Importer;
import dev.opdef.tools.internal.grammar.Naming;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes declarations from the Khronos grammar of SPIR-V or of an extended instruction set: a root
 * family, an enum for each operand kind, and an op for each instruction.
 */
public final class GrammarImporter {
  private final Naming naming;
  private final Optional<Context> declared;

  private GrammarImporter(Naming naming, Optional<Context> declared) {
    this.naming = naming;
    this.declared = declared;
  }

  /** Starts an importer whose names follow from the name of a grammar's file, which is not read. */
  public static Builder builder(Path file) {
    return new Builder(file);
  }

  /**
   * Returns the text of each Java file by its path below the root of the sources.
   *
   * @param warnings takes what could not be carried over
   * @throws GrammarException if the JSON is no grammar
   */
  public Map<Path, String> sourcesFor(String json, Consumer<String> warnings) {
    return new Importer(naming, declared, warnings).sourcesFor(json);
  }

  /** Takes what a grammar does not say. */
  public static final class Builder {
    private final Path file;
    private Optional<String> set = Optional.empty();
    private Optional<String> prefix = Optional.empty();
    private Optional<String> packageName = Optional.empty();
    private Optional<Context> declared = Optional.empty();

    private Builder(Path file) {
      this.file = file;
    }

    /** Sets the name by which a binary imports the set. By default it follows from the file's. */
    public Builder instructionSet(String name) {
      set = Optional.of(name);
      return this;
    }

    /** Sets what stands between {@code spirv.} and an op's name. By default it is the set's. */
    public Builder prefix(String name) {
      prefix = Optional.of(name);
      return this;
    }

    /** Sets the Java package. By default it is the prefix in lower case. */
    public Builder packageName(String name) {
      packageName = Optional.of(name);
      return this;
    }

    /** Asks for only those instructions and enums that the dialects of a context lack. */
    public Builder onlyMissingFrom(Context context) {
      declared = Optional.of(context);
      return this;
    }

    /**
     * Returns the importer.
     *
     * @throws IllegalArgumentException if the prefix or the package is no valid name
     */
    public GrammarImporter build() {
      return new GrammarImporter(Naming.of(file, set, prefix, packageName), declared);
    }
  }
}
