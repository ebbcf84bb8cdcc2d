package dev.opdef.tools;

import dev.opdef.ir.Context;
import dev.opdef.tools.internal.ods.Import;
import dev.opdef.tools.internal.ods.records.Dump;
import dev.opdef.tools.internal.ods.scope.Inventory;
import dev.opdef.tools.internal.ods.scope.Loaded;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/**
 * Writes declarations from the ODS records of MLIR's TableGen: a package for each dialect, with its
 * ops, families, types, attributes, enums and constraints.
 *
 * <p>What lives in C++ is left out so that nothing valid is refused, and is noted in the Javadoc.
 * The sources are compiled before they are returned, which takes a JDK, a temporary folder, and
 * {@code opdef-processor} on the class path.
 */
public final class OdsImporter {
  /**
   * What an import has come to.
   *
   * @param sources the text of each Java file, by its path below the root of the sources
   * @param summaries one for each dialect that has any of those files
   */
  public record Result(Map<Path, String> sources, List<Summary> summaries) {
    /** Takes copies, and sorts the sources. */
    public Result {
      sources = Collections.unmodifiableMap(new TreeMap<>(sources));
      summaries = List.copyOf(summaries);
    }
  }

  /** How much of one dialect has carried over. Only the importer implements it. */
  public interface Summary {
    /** Returns the dialect's name. */
    String dialect();

    /** Returns how many ops are declared. */
    int ops();

    /** Returns how many of those have lost their custom form. */
    int genericOps();

    /** Returns how many types and attributes are declared. */
    int typesAndAttributes();

    /** Returns how many of those have their text in place of parameters. */
    int keptAsText();

    /** Returns how many constraints and traits accept more than in MLIR. */
    int uncheckedPredicates();

    /** Returns how many declarations have a verifier in C++. */
    int missingVerifiers();

    /** Returns the ops, types and attributes that cannot be declared at all. */
    List<String> leftOut();
  }

  private final String packagePrefix;
  private final Context context;
  private final List<Path> libraries;
  private final boolean onlyMissing;

  private OdsImporter(Builder builder) {
    packagePrefix = builder.packagePrefix;
    context = builder.context.orElseGet(Context::withInstalledDialects);
    libraries = builder.libraries;
    onlyMissing = builder.onlyMissing;
  }

  /** Starts an importer that builds on the installed dialects. */
  public static Builder builder() {
    return new Builder();
  }

  /**
   * Imports all that some files declare. What several of them include is imported once.
   *
   * @param records what {@link TableGen#records} gives for each file, by a name for messages
   * @throws OdsException if a text holds no such records, or none has an op, a type or an attribute
   * @throws IOException if the temporary folder cannot be written
   */
  public Result sourcesFor(Map<String, String> records) throws IOException {
    List<Dump> dumps =
        records.entrySet().stream().map(file -> Dump.read(file.getKey(), file.getValue())).toList();
    Inventory inventory = new Inventory(dumps, new Loaded(context), onlyMissing, packagePrefix);
    if (inventory.isEmpty()) {
      throw new OdsException(
          "there is no op, type or attribute in " + String.join(", ", records.keySet()));
    }
    return Import.run(inventory, libraries);
  }

  /** Takes what the records do not say. */
  public static final class Builder {
    private String packagePrefix = "";
    private Optional<Context> context = Optional.empty();
    private List<Path> libraries = List.of();
    private boolean onlyMissing;

    private Builder() {}

    /**
     * Sets the Java package that the dialects' own packages stand in. By default there is none.
     *
     * @throws IllegalArgumentException if that is no package's name
     */
    public Builder parentPackage(String name) {
      if (!SourceVersion.isName(name)) {
        throw new IllegalArgumentException("'" + name + "' is no Java package");
      }
      packagePrefix = name + ".";
      return this;
    }

    /**
     * Sets the dialects whose types, attributes and ops the declarations may name.
     *
     * @param classPath the jars and class folders of those that are not on this program's path
     */
    public Builder buildingOn(Context dialects, List<Path> classPath) {
      context = Optional.of(dialects);
      libraries = List.copyOf(classPath);
      return this;
    }

    /** Asks for only those ops, types and attributes that the dialects built on lack. */
    public Builder onlyMissing() {
      onlyMissing = true;
      return this;
    }

    /** Returns the importer. */
    public OdsImporter build() {
      return new OdsImporter(this);
    }
  }
}
