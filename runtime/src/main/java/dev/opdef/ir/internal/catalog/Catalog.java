package dev.opdef.ir.internal.catalog;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.definition.InstructionSetDefinition;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.Opcode;
import dev.opdef.ir.definition.ParameterizedDefinition;
import dev.opdef.ir.spi.DialectProvider;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up what the dialects of a context offer. It does not change once it is made. */
public final class Catalog implements Dialects {
  /** What to check when a declaration has no generated code. */
  public static final String PROCESSOR_HINT =
      "Check that its jar is on the path, and that the opdef processor ran when it was compiled:"
          + " from JDK 23 on, javac skips a processor unless it is named in"
          + " annotationProcessorPaths or -proc:full is given.";

  private final List<Survey> surveys;
  private final Registration registered;

  // Two threads may both make one; they are alike.
  private volatile @Nullable Catalog withoutStandard;

  public Catalog(Iterable<DialectProvider> providers) {
    surveys = Survey.of(providers);
    registered = new Registration(surveys);
  }

  /** Returns whether a standard provider adds to a dialect. */
  public boolean isStandard(String dialect) {
    DialectEntry entry = registered.dialects.get(dialect);
    return entry != null && entry.standard;
  }

  /** Returns the ops that a dialect folds to. One of another dialect may have been superseded. */
  public List<OpDefinition> constantOps(String dialect) {
    DialectEntry entry = registered.dialects.get(dialect);
    List<OpDefinition> ops = new ArrayList<>();
    for (String name : entry == null ? Set.<String>of() : entry.constants) {
      OpDefinition op = op(name);
      if (op != null
          && op.has(ConstantLike.class)
          && !op.attributes().isEmpty()
          && !op.results().isEmpty()) {
        ops.add(op);
      }
    }
    return ops;
  }

  /** Returns whether a whole dialect has replaced a standard one. */
  public boolean hasSuperseded() {
    return !registered.superseded.isEmpty();
  }

  /** Returns the catalog that there would be without the standard providers. */
  public Catalog withoutStandard() {
    Catalog rest = withoutStandard;
    if (rest == null) {
      List<DialectProvider> others =
          surveys.stream()
              .filter(survey -> survey.standing.compareTo(Standing.STANDARD) < 0)
              .map(survey -> survey.provider)
              .toList();
      rest = others.size() == surveys.size() ? this : new Catalog(others);
      withoutStandard = rest;
    }
    return rest;
  }

  @Override
  public @Nullable OpDefinition op(String name) {
    Offer offer = registered.ops.get(name);
    if (offer == null) {
      offer = registered.ops.get(withTodaysPrefixes(name));
    }
    return offer == null ? null : offer.op();
  }

  /** Returns the op that has a number, or null. */
  public @Nullable OpDefinition op(Opcode opcode) {
    Map<Integer, Offer> numbered = registered.opcodes.get(opcode.instructionSet());
    Offer offer = numbered == null ? null : numbered.get(opcode.number());
    return offer == null ? null : offer.op();
  }

  /** Returns the type that has an opcode, or null. */
  public @Nullable ParameterizedDefinition<?> type(int opcode) {
    Offer offer = registered.typeOpcodes.get(opcode);
    return offer == null ? null : offer.parameterized();
  }

  @Override
  public String withTodaysPrefixes(String name) {
    int dot = name.indexOf('.');
    DialectEntry dialect = dot < 0 ? null : registered.dialects.get(name.substring(0, dot));
    if (dialect == null) {
      return name;
    }
    String rest = name.substring(dot + 1);
    for (Map.Entry<String, String> renamed : dialect.renamedPrefixes.entrySet()) {
      if (rest.startsWith(renamed.getKey() + ".")) {
        return dialect.name + "." + renamed.getValue() + rest.substring(renamed.getKey().length());
      }
    }
    return dialect.name + "." + rest;
  }

  @Override
  public List<String> opNames() {
    return registered.ops.names();
  }

  @Override
  public List<String> dialectNames() {
    return dialects().map(dialect -> dialect.name).toList();
  }

  public List<ParameterizedDefinition<?>> types() {
    return dialects().flatMap(dialect -> dialect.types.loadParameterized().stream()).toList();
  }

  public List<ParameterizedDefinition<?>> attributes() {
    return dialects().flatMap(dialect -> dialect.attributes.loadParameterized().stream()).toList();
  }

  /** Loads the types, or else the attributes, of a dialect and of the one that it supersedes. */
  public List<ParameterizedDefinition<?>> declaredIn(String dialect, boolean types) {
    return Stream.of(registered.dialects, registered.superseded)
        .flatMap(entries -> Stream.ofNullable(entries.get(dialect)))
        .flatMap(entry -> (types ? entry.types : entry.attributes).loadParameterized().stream())
        .toList();
  }

  public List<InstructionSetDefinition> instructionSets() {
    return List.copyOf(registered.instructionSets.values());
  }

  private Stream<DialectEntry> dialects() {
    return registered.dialects.values().stream()
        .distinct()
        .sorted(Comparator.comparing(dialect -> dialect.name));
  }

  @Override
  public boolean isLoaded(String dialect) {
    return registered.dialects.containsKey(dialect);
  }

  @Override
  public boolean keepsUnknown(String dialect) {
    DialectEntry entry = registered.dialects.get(dialect);
    return entry != null && entry.keepsUnknown;
  }

  @Override
  public boolean isComplete(String dialect) {
    DialectEntry entry = registered.dialects.get(dialect);
    return entry != null && !entry.partial;
  }

  @Override
  public @Nullable Type parseType(String dialect, String mnemonic, Parser parser) {
    return (Type) parseBody(find(dialect, entry -> entry.types.get(mnemonic)), parser);
  }

  @Override
  public @Nullable Attribute parseAttribute(String dialect, String mnemonic, Parser parser) {
    return (Attribute) parseBody(find(dialect, entry -> entry.attributes.get(mnemonic)), parser);
  }

  private @Nullable Offer find(String dialect, Function<DialectEntry, @Nullable Offer> lookUp) {
    DialectEntry entry = registered.dialects.get(dialect);
    Offer offer = entry == null ? null : lookUp.apply(entry);
    DialectEntry replaced = offer == null ? registered.superseded.get(dialect) : null;
    return replaced == null ? offer : lookUp.apply(replaced);
  }

  @Override
  public @Nullable Type parseTypeBody(Class<?> javaType, Parser parser) {
    return (Type) parseBody(registered.byJavaType.get(javaType.getName()), parser);
  }

  @Override
  public @Nullable Attribute parseAttributeBody(Class<?> javaType, Parser parser) {
    return (Attribute) parseBody(registered.byJavaType.get(javaType.getName()), parser);
  }

  private static @Nullable Object parseBody(@Nullable Offer offer, Parser parser) {
    return offer == null ? null : offer.parameterized().parseBody(parser);
  }

  @Override
  public List<String> typeMnemonics(String dialect) {
    DialectEntry entry = registered.dialects.get(dialect);
    return entry == null ? List.of() : entry.types.names();
  }

  @Override
  public List<String> attributeMnemonics(String dialect) {
    DialectEntry entry = registered.dialects.get(dialect);
    return entry == null ? List.of() : entry.attributes.names();
  }

  @Override
  public List<OpDefinition> opsOf(String dialect) {
    return opNames().stream()
        .filter(name -> name.startsWith(dialect + "."))
        .flatMap(name -> Stream.ofNullable(op(name)))
        .toList();
  }
}
