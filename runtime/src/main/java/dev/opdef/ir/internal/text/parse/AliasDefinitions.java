package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.location.Location;
import org.jspecify.annotations.Nullable;

/** The aliases {@code #name = attribute} and {@code !name = type} of one text. */
final class AliasDefinitions {
  /** {@code size} is the length of the text with every alias written out. */
  private record Definition(Object value, int start, int end, int height, long size) {}

  private final TextParser parser;
  private final Lexer lexer;
  private final Nesting nesting;
  private final Lookahead lookahead;
  private final ByteTable<Definition> definitions;
  private final long maxExpansion;

  /** Those of the principal, if these are a deputy's. */
  private final @Nullable AliasDefinitions inherited;

  /** Where the definition being read starts. It may only use those before it. */
  private int horizon = Integer.MAX_VALUE;

  private long expansion;
  private int uses;
  private @Nullable DiagnosticException undefinedLocation;

  AliasDefinitions(
      TextParser parser,
      Lexer lexer,
      Nesting nesting,
      Lookahead lookahead,
      @Nullable AliasDefinitions inherited) {
    this.inherited = inherited;
    this.parser = parser;
    this.lexer = lexer;
    this.nesting = nesting;
    this.lookahead = lookahead;
    this.definitions = new ByteTable<>(lexer.bytes());
    this.maxExpansion = (long) Limits.MAX_ALIAS_EXPANSION + lexer.limit() - lexer.position();
  }

  /**
   * Returns how often an alias was used. A text that uses one is not cached, so each use counts.
   */
  int uses() {
    return uses;
  }

  /** Starts a new count of expanded bytes, for a type or attribute that is not part of another. */
  void startValue() {
    if (horizon == Integer.MAX_VALUE) {
      expansion = 0;
    }
  }

  /** Reads the definition that is next, or skips it if it was read on demand. */
  void define() {
    int start = lexer.position();
    boolean isType = lexer.peek() == '!';
    String kind = isType ? "type" : "attribute";
    int nameEnd = lexer.sigilName();
    Definition known = definitions.get(start, nameEnd);
    if (known != null && known.start() == start) {
      lexer.advanceTo(known.end());
      return;
    }
    String name = Utf8.decode(lexer.bytes(), start + 1, nameEnd);
    if (known != null) {
      throw lexer.error(start, "redefinition of " + kind + " alias id '" + name + "'");
    }
    if (name.indexOf('.') >= 0) {
      throw lexer.error(start, kind + " names with a '.' are reserved for dialect-defined names");
    }
    if (!lexer.accept('=')) {
      throw lexer.wrongToken("expected '=' in " + kind + " alias definition");
    }
    int outerHorizon = horizon;
    long outerExpansion = expansion;
    horizon = start;
    expansion = 0;
    int token = nesting.startMeasuring();
    Object value = isType ? parser.type() : parser.enclosedAttribute();
    int end = lexer.previousEnd();
    // The use of the alias takes the outermost level itself.
    int height = nesting.height(token) - 1;
    definitions.put(
        start, nameEnd, new Definition(value, start, end, height, expansion + end - nameEnd));
    horizon = outerHorizon;
    expansion = outerExpansion;
  }

  /** Returns the type or attribute for a name, with its sigil, that was defined earlier. */
  Object resolve(int from, int to) {
    Definition definition = find(from, to);
    if (definition == null && horizon != Integer.MAX_VALUE) {
      definition = readAhead(from, to);
    }
    if (definition == null || definition.start() > from) {
      throw lexer.error(to, "undefined symbol alias id '" + lexer.text(from + 1, to) + "'");
    }
    return use(definition, from);
  }

  /** Returns the location for a name that may be defined later, as after an op or an argument. */
  Location resolveLocation(int from, int to) {
    Definition definition = find(from, to);
    if (definition == null) {
      definition = readAhead(from, to);
    }
    if (definition == null) {
      // The cause may be a syntax error further on, which should be reported instead.
      if (undefinedLocation == null) {
        undefinedLocation = lexer.error(from, "operation location alias was never defined");
      }
      return Location.UNKNOWN;
    }
    if (!(use(definition, from) instanceof Location location)) {
      throw lexer.error(from, "expected location, but found '" + definition.value() + "'");
    }
    return location;
  }

  private @Nullable Definition find(int from, int to) {
    Definition earlier = inherited == null ? null : inherited.definitions.get(from, to);
    return earlier != null ? earlier : definitions.get(from, to);
  }

  boolean missesLocation() {
    return undefinedLocation != null;
  }

  void checkAllDefined() {
    if (undefinedLocation != null) {
      throw undefinedLocation;
    }
  }

  private @Nullable Definition readAhead(int from, int to) {
    int start = lookahead.definitionOf(from, to);
    if (start < 0 || start >= horizon) {
      return null;
    }
    int resume = lexer.previousEnd();
    int limit = lexer.limitTo(lookahead.end());
    lexer.reset(start);
    // The definition takes the level of its use.
    nesting.leave();
    define();
    nesting.enter();
    lexer.limitTo(limit);
    lexer.advanceTo(resume);
    return definitions.get(from, to);
  }

  private Object use(Definition definition, int position) {
    uses++;
    nesting.reach(definition.height(), position);
    expansion += definition.size();
    if (expansion > maxExpansion) {
      throw lexer.error(
          position,
          "aliases may expand to at most "
              + (Limits.MAX_ALIAS_EXPANSION >> 20)
              + " MiB more than the size of the input");
    }
    return definition.value();
  }
}
