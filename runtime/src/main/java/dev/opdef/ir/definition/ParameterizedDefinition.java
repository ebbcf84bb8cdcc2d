package dev.opdef.ir.definition;

import dev.opdef.ir.binary.TypeEncoding;
import dev.opdef.ir.bytecode.CompactEncoding;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.family.Gains;
import dev.opdef.ir.internal.family.Heir;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.Lists;
import dev.opdef.ir.text.Parser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What the declaration of a type, an attribute or a named enum says.
 *
 * @param <T> the interface that declares it
 * @param dialect the dialect's name
 * @param mnemonic the name within the dialect
 * @param javaType that interface
 * @param summary the first sentence of the documentation
 * @param parameters the parameters, in order
 * @param examples the examples, as MLIR text
 * @param bodyParser reads what follows the mnemonic
 * @param alias what the names of its values' aliases start with; empty if they have none
 * @param rules the records behind its traits
 * @param gainedVerifiers checks a new value as its families ask since it was compiled
 * @param compact its encoding in bytecode, if it does not stand there as text
 * @param instruction what declares it in SPIR-V, if it is a type with an opcode
 */
public record ParameterizedDefinition<T>(
    String dialect,
    String mnemonic,
    Class<T> javaType,
    String summary,
    List<Parameter<?>> parameters,
    List<String> examples,
    Function<Parser, T> bodyParser,
    String alias,
    List<Object> rules,
    Optional<Consumer<Object>> gainedVerifiers,
    Optional<Compact<T>> compact,
    Optional<Instruction<T>> instruction) {
  /**
   * The SPIR-V instruction that declares a type.
   *
   * @param <T> the type
   * @param opcode its number
   * @param encoding what writes and reads its operands
   */
  public record Instruction<T>(int opcode, TypeEncoding<T> encoding) {}

  /**
   * An encoding in bytecode, with the codes that it reads.
   *
   * @hidden
   */
  public record Compact<T>(CompactEncoding<T> encoding, List<Integer> codes) {}

  /**
   * Makes a definition that knows nothing of what its families once said.
   *
   * @hidden
   */
  public ParameterizedDefinition(
      String dialect,
      String mnemonic,
      Class<T> javaType,
      String summary,
      List<Parameter<?>> parameters,
      List<String> examples,
      Function<Parser, T> bodyParser) {
    this(
        dialect,
        mnemonic,
        javaType,
        summary,
        parameters,
        examples,
        bodyParser,
        "",
        List.of(),
        gains(dialect, mnemonic, javaType, Map.of()),
        Optional.empty(),
        Optional.empty());
  }

  private static Optional<Consumer<Object>> gains(
      String dialect, String mnemonic, Class<?> javaType, Map<String, List<String>> knownFacts) {
    Heir heir = new Heir(String.join(".", dialect, mnemonic), javaType, knownFacts);
    return heir.isUpToDate() ? Optional.empty() : Gains.ofParameterized(heir);
  }

  /**
   * Starts a definition.
   *
   * @hidden
   */
  public static <T> Draft<T> named(String dialect, String mnemonic, Class<T> javaType) {
    return new Draft<>(dialect, mnemonic, javaType);
  }

  /** Returns the records of one class that stand behind its traits, in order. */
  public <R> List<R> rules(Class<R> ruleClass) {
    return Lists.instances(rules, ruleClass);
  }

  /** Reads what follows the mnemonic. A value that its verifier refuses is an error there. */
  public T parseBody(Parser parser) {
    int position = parser.position();
    try {
      return bodyParser.apply(parser);
    } catch (DiagnosticException e) {
      Diagnostic first = e.diagnostics().get(0);
      throw first.location().equals(Location.UNKNOWN) ? parser.error(position, first.message()) : e;
    }
  }

  /**
   * A definition that is being put together.
   *
   * @hidden
   */
  public static final class Draft<T> {
    private final String dialect;
    private final String mnemonic;
    private final Class<T> javaType;
    private final Map<String, List<String>> knownFacts = new LinkedHashMap<>();
    private String summary = "";
    private String alias = "";
    private List<Parameter<?>> parameters = List.of();
    private List<String> examples = List.of();
    private Optional<Compact<T>> compact = Optional.empty();
    private Optional<Instruction<T>> instruction = Optional.empty();
    private List<Object> rules = List.of();

    private Draft(String dialect, String mnemonic, Class<T> javaType) {
      this.dialect = dialect;
      this.mnemonic = mnemonic;
      this.javaType = javaType;
    }

    /** Sets the summary. */
    public Draft<T> summary(String text) {
      summary = text;
      return this;
    }

    /** Sets what the names of aliases start with. */
    public Draft<T> alias(String stem) {
      alias = stem;
      return this;
    }

    /** Sets the parameters, in order. */
    public Draft<T> parameters(Parameter<?>... declared) {
      parameters = List.of(declared);
      return this;
    }

    /** Sets the examples. */
    public Draft<T> examples(String... texts) {
      examples = List.of(texts);
      return this;
    }

    /** Sets the encoding in bytecode. */
    public Draft<T> compact(CompactEncoding<T> encoding, Integer... codes) {
      compact = Optional.of(new Compact<>(encoding, List.of(codes)));
      return this;
    }

    /** Sets the encoding in SPIR-V. */
    public Draft<T> opcode(int number, TypeEncoding<T> encoding) {
      instruction = Optional.of(new Instruction<>(number, encoding));
      return this;
    }

    /** Sets the records behind the traits. */
    public Draft<T> rules(Object... records) {
      rules = List.of(records);
      return this;
    }

    /** Adds a family of another compilation, with what it said when this one was compiled. */
    public Draft<T> inherits(String family, String... facts) {
      knownFacts.put(family, List.of(facts));
      return this;
    }

    /** Returns the definition. */
    public ParameterizedDefinition<T> build(Function<Parser, T> bodyParser) {
      return new ParameterizedDefinition<>(
          dialect,
          mnemonic,
          javaType,
          summary,
          parameters,
          examples,
          bodyParser,
          alias,
          rules,
          gains(dialect, mnemonic, javaType, knownFacts),
          compact,
          instruction);
    }
  }
}
