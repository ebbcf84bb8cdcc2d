package dev.opdef.ir.internal.text.op;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.catalog.Catalog;
import dev.opdef.ir.internal.catalog.Dialects;
import dev.opdef.ir.internal.load.UnknownOps;
import dev.opdef.ir.internal.text.parse.ByteTable;
import dev.opdef.ir.internal.text.parse.Lexer;
import dev.opdef.ir.rule.DefaultDialectRule;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the op that a name in the text stands for, and explains a name that stands for none. */
final class OpNames {
  /** The default dialect outside any op. */
  static final String TOP_DIALECT = "builtin";

  private final Dialects catalog;
  private final Lexer lexer;
  private final boolean allowUnregistered;
  private final ByteTable<OpDefinition> quoted;

  /** Names with a dot, which mean the same everywhere. */
  private final ByteTable<OpDefinition> qualified;

  /** Names without one, for each default dialect. */
  private final Map<String, ByteTable<OpDefinition>> bare = new HashMap<>();

  private final Set<String> quotedDialects = new HashSet<>();

  OpNames(Dialects catalog, Lexer lexer, boolean allowUnregistered) {
    this.catalog = catalog;
    this.lexer = lexer;
    this.allowUnregistered = allowUnregistered;
    quoted = new ByteTable<>(lexer.bytes());
    qualified = new ByteTable<>(lexer.bytes());
  }

  /** Returns names of the same dialects for another lexer. */
  OpNames copyFor(Lexer other) {
    return new OpNames(catalog, other, allowUnregistered);
  }

  /** Returns the dialect whose prefix may be left out directly inside an op, or "". */
  static String defaultDialectOf(OpDefinition definition) {
    List<DefaultDialectRule> rules = definition.rules(DefaultDialectRule.class);
    return rules.isEmpty() ? "" : rules.get(rules.size() - 1).value();
  }

  /** Reads the name of an op in its custom syntax. */
  OpDefinition readCustom(String defaultDialect) {
    int end = lexer.keywordEnd();
    OpDefinition definition = peekCustom(end, defaultDialect);
    if (definition == null) {
      throw unknownCustom(lexer.peekKeyword(), defaultDialect);
    }
    lexer.advanceTo(end);
    return definition;
  }

  /** Returns the op that the next keyword, which ends at {@code end}, is the name of, or null. */
  @Nullable OpDefinition peekCustom(int end, String defaultDialect) {
    int start = lexer.position();
    OpDefinition definition = qualified.get(start, end);
    if (definition != null) {
      return definition;
    }
    String name = lexer.text(start, end);
    boolean isBare = name.indexOf('.') < 0;
    ByteTable<OpDefinition> table = isBare ? bareNames(defaultDialect) : qualified;
    definition = table.get(start, end);
    if (definition == null) {
      definition = isBare ? catalog.op(defaultDialect + "." + name) : null;
      definition = definition != null ? definition : catalog.op(name);
      if (definition != null) {
        table.put(start, end, definition);
      }
    }
    return definition;
  }

  private ByteTable<OpDefinition> bareNames(String defaultDialect) {
    ByteTable<OpDefinition> table = bare.get(defaultDialect);
    if (table == null) {
      table = new ByteTable<>(lexer.bytes());
      bare.put(defaultDialect, table);
    }
    return table;
  }

  /** Reads the quoted name of an op in the generic form. */
  OpDefinition readGeneric() {
    int start = lexer.position();
    int end = lexer.skipString();
    OpDefinition definition = quoted.get(start, end);
    if (definition == null) {
      lexer.reset(start);
      definition = lookUpGeneric(lexer.string(), start);
      quoted.put(start, end, definition);
      quotedDialects.add(definition.dialect());
    }
    return definition;
  }

  /** Returns the dialects of the ops that have been read in the generic form. */
  Set<String> quotedDialects() {
    return quotedDialects;
  }

  private OpDefinition lookUpGeneric(String name, int position) {
    OpDefinition definition = catalog.op(name);
    if (definition != null) {
      return definition;
    }
    String fault = UnknownOps.faultOf(catalog, name);
    if (fault != null) {
      throw lexer.error(position, fault);
    }
    if (!allowUnregistered) {
      throw withDialects(
          position,
          "operation being parsed with an unregistered dialect. If this is intended, please use"
              + " -allow-unregistered-dialect"
              + UnknownOps.advice(catalog, name));
    }
    return OpDefinition.unregistered(name);
  }

  private DiagnosticException unknownCustom(String name, String defaultDialect) {
    boolean prefixed = name.indexOf('.') < 0 && !defaultDialect.isEmpty();
    String full = prefixed ? defaultDialect + "." + name : name;
    String tried = prefixed ? " (tried '" + full + "' as well)" : "";
    if (name.indexOf('.') < 0 || catalog.isLoaded(UnknownOps.dialectOf(name))) {
      String message =
          "custom op '" + name + "' is unknown" + tried + UnknownOps.advice(catalog, full);
      return lexer.error(lexer.position(), message);
    }
    return withDialects(
        lexer.position(),
        "Dialect `"
            + UnknownOps.dialectOf(name)
            + "' not found for custom op '"
            + name
            + "'"
            + UnknownOps.advice(catalog, name));
  }

  private DiagnosticException withDialects(int position, String message) {
    String note =
        "Available dialects: "
            + String.join(", ", catalog.dialectNames())
            + ". To get another, run 'opdef import' on its TableGen files and give the result to"
            + " --dialect-path. Or have 'mlir-opt --mlir-print-op-generic' write the generic form,"
            + " which --allow-unregistered-dialect reads. Is one of your own missing? "
            + Catalog.PROCESSOR_HINT;
    return lexer.error(position, message, position, note);
  }
}
