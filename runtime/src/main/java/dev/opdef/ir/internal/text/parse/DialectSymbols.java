package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.text.DialectSyntax;
import dev.opdef.ir.internal.upgrade.Advice;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what starts with {@code !} or {@code #}: an alias, or a dialect's type or attribute. */
final class DialectSymbols {
  /** One level of a type or an attribute may open several. */
  private static final int MAX_OPEN_BRACKETS = 16 * Limits.MAX_NESTING;

  private static final int NO_BODY = -1;

  private static final String OPENERS = "<[({";
  private static final String CLOSERS = ">])}";

  /** What symbols, numbers, sizes and flags have beside the characters of a keyword. */
  private static final String MARKS_IN_WORDS = "@+-?*|";

  /** The dialect's name, and the range of the mnemonic and body. */
  private record Symbol(int start, String dialect, int dataStart, int dataEnd, int end) {}

  private final TextParser parser;
  private final Lexer lexer;
  private final AliasDefinitions aliases;
  private final DialectSyntax dialects;
  private final boolean allowUnregistered;

  /** Belongs to the attribute whose body is being read. */
  private @Nullable TypeAfterBody selfType;

  /** Where the body starts of the last type or attribute that was written with its name. */
  private int bodyStart = NO_BODY;

  /** Is made when the first text is kept. */
  private @Nullable KeptSpellings spellings;

  DialectSymbols(
      TextParser parser,
      Lexer lexer,
      AliasDefinitions aliases,
      DialectSyntax dialects,
      boolean allowUnregistered) {
    this.parser = parser;
    this.lexer = lexer;
    this.aliases = aliases;
    this.dialects = dialects;
    this.allowUnregistered = allowUnregistered;
  }

  boolean keepsText() {
    return spellings != null;
  }

  /** Returns whether the name at the lexer's position is an alias: it has no dot and no body. */
  boolean atAlias() {
    int nameEnd = lexer.endOfSigilName(lexer.position());
    return lexer.byteAt(nameEnd) != '<' && firstDot(lexer.position(), nameEnd) == nameEnd;
  }

  Type type() {
    if (atAlias()) {
      return (Type) alias();
    }
    Symbol symbol = symbol();
    if (!isLoaded(symbol, "type")) {
      return OpaqueType.of(symbol.dialect(), opaqueData(symbol));
    }
    int limit = enterData(symbol);
    int start = lexer.position();
    String mnemonic = mnemonic(symbol);
    Type type = dialects.parseType(symbol.dialect(), mnemonic, parser);
    if (type == null && dialects.keepsUnknown(symbol.dialect())) {
      type = OpaqueType.of(symbol.dialect(), unknownData(symbol));
    }
    if (type == null) {
      throw unknown(start, "type", mnemonic, symbol, dialects.typeMnemonics(symbol.dialect()));
    }
    leaveData(symbol, limit);
    return firstSpelling(type);
  }

  Attribute attribute(@Nullable Type implied) {
    if (atAlias()) {
      return (Attribute) alias();
    }
    Symbol symbol = symbol();
    if (!isLoaded(symbol, "attribute")) {
      String data = opaqueData(symbol);
      Type type = implied != null ? implied : lexer.accept(':') ? parser.type() : NoneType.NONE;
      return new OpaqueAttribute(symbol.dialect(), data, type);
    }
    int limit = enterData(symbol);
    int start = lexer.position();
    String mnemonic = mnemonic(symbol);
    TypeAfterBody outer = selfType;
    TypeAfterBody suffix = new TypeAfterBody(parser, symbol.end(), limit, implied);
    selfType = suffix;
    Attribute attribute = dialects.parseAttribute(symbol.dialect(), mnemonic, parser);
    selfType = outer;
    if (attribute == null && dialects.keepsUnknown(symbol.dialect())) {
      String data = unknownData(symbol);
      attribute = new OpaqueAttribute(symbol.dialect(), data, suffix.get().orElse(NoneType.NONE));
    }
    if (attribute == null) {
      throw unknown(
          start, "attribute", mnemonic, symbol, dialects.attributeMnemonics(symbol.dialect()));
    }
    leaveData(symbol, limit);
    if (attribute instanceof TypedAttribute typed && implied == null) {
      Type written = suffix.get().orElse(typed.type());
      if (!written.equals(typed.type())) {
        throw lexer.error(
            symbol.start(),
            "attribute type different than expected: expected '"
                + written
                + "', but got '"
                + typed.type()
                + "'");
      }
    }
    lexer.advanceTo(suffix.end());
    return firstSpelling(attribute);
  }

  private Type firstSpelling(Type type) {
    return spellings == null ? type : spellings.first(type);
  }

  private Attribute firstSpelling(Attribute attribute) {
    return spellings == null ? attribute : spellings.first(attribute);
  }

  /** Reads the body of a type that is written without its name. */
  @Nullable Type typeBody(Class<?> kind) {
    bodyStart = NO_BODY;
    Type type = dialects.parseTypeBody(kind, parser);
    return type == null ? null : firstSpelling(type);
  }

  /** Reads the body of an attribute that is written without its name, and so without a type. */
  @Nullable Attribute attributeBody(Class<?> kind) {
    TypeAfterBody outer = selfType;
    selfType = null;
    bodyStart = NO_BODY;
    Attribute attribute = dialects.parseAttributeBody(kind, parser);
    selfType = outer;
    return attribute == null ? null : firstSpelling(attribute);
  }

  Optional<Type> selfType() {
    int ownBody = bodyStart;
    Optional<Type> type = selfType == null ? Optional.empty() : selfType.get();
    bodyStart = ownBody;
    return type;
  }

  /** Where a dialect's own parser is missing, the text need not start with a name. */
  private String mnemonic(Symbol symbol) {
    String mnemonic =
        parser.atKeyword() || !dialects.keepsUnknown(symbol.dialect()) ? parser.keyword() : "";
    bodyStart = lexer.position();
    return mnemonic;
  }

  /** Reads the text of what a dialect does not declare, with its aliases written out. */
  private String unknownData(Symbol symbol) {
    lexer.advanceTo(symbol.dataStart());
    List<Object> pieces = keepTextTo(lexer.limit());
    if (!pieces.stream().allMatch(String.class::isInstance)) {
      throw lexer.error(
          symbol.start(),
          "this holds a distinct attribute, a resource or an integer set, so it cannot be kept as text; declare it in '"
              + symbol.dialect()
              + "'");
    }
    return pieces.isEmpty() ? "" : (String) pieces.get(0);
  }

  /** Reads all of a body that follows its name, or else the one item that it is taken to be. */
  List<Object> verbatimBody() {
    return keepTextTo(lexer.position() == bodyStart ? lexer.limit() : endOfItem());
  }

  /**
   * An item stands in brackets, or is a string, a symbol or a word, which angle brackets may
   * follow.
   */
  private int endOfItem() {
    int start = lexer.position();
    if (OPENERS.indexOf(lexer.peek()) >= 0) {
      return endOfBody(start);
    }
    if (lexer.at('"')) {
      return lexer.closingQuote(start) + 1;
    }
    int end = start;
    while (Names.continuesKeyword(lexer.byteAt(end)) || isMarkInWord(end)) {
      end = lexer.matches(end, "@\"") ? lexer.closingQuote(end + 1) + 1 : end + 1;
    }
    if (end == start || (lexer.atKeyword() && TypeParser.startsType(lexer.peekKeyword()))) {
      throw lexer.wrongToken("expected a body, or a type or attribute with its name");
    }
    return lexer.byteAt(end) == '<' ? endOfBody(end) : end;
  }

  private boolean isMarkInWord(int offset) {
    return MARKS_IN_WORDS.indexOf(lexer.byteAt(offset)) >= 0 && !lexer.matches(offset, "->");
  }

  private List<Object> keepTextTo(int end) {
    if (spellings == null) {
      spellings = parser.newSpellings();
    }
    return new VerbatimReader(parser, lexer, aliases).readTo(end);
  }

  private Object alias() {
    int start = lexer.position();
    return aliases.resolve(start, lexer.sigilName());
  }

  private Symbol symbol() {
    int start = lexer.position();
    int nameEnd = lexer.sigilName();
    int dot = firstDot(start, nameEnd);
    String dialect = lexer.text(start + 1, dot);
    int end = lexer.byteAt(nameEnd) == '<' ? endOfBody(nameEnd) : nameEnd;
    return dot < nameEnd
        ? new Symbol(start, dialect, dot + 1, end, end)
        : new Symbol(start, dialect, nameEnd + 1, end - 1, end);
  }

  private int firstDot(int from, int to) {
    int i = from;
    while (i < to && lexer.byteAt(i) != '.') {
      i++;
    }
    return i;
  }

  /** Finds the end of a body by its brackets alone, as a parser that lacks the dialect has to. */
  private int endOfBody(int open) {
    StringBuilder pending = new StringBuilder();
    int i = open;
    do {
      int c = lexer.byteAt(i);
      if (OPENERS.indexOf(c) >= 0) {
        // Each level scans its body anew, so the limit cannot wait until the parser gets there.
        if (pending.length() == MAX_OPEN_BRACKETS) {
          throw Nesting.tooDeep(lexer, i);
        }
        pending.append((char) c);
      } else if (c == Lexer.END || CLOSERS.indexOf(c) >= 0) {
        char innermost = pending.charAt(pending.length() - 1);
        if (CLOSERS.indexOf(c) != OPENERS.indexOf(innermost)) {
          throw lexer.error(
              open, "unbalanced '" + innermost + "' character in pretty dialect name");
        }
        pending.setLength(pending.length() - 1);
      } else if (c == '"') {
        i = lexer.closingQuote(i);
      } else if (c == '-' && lexer.byteAt(i + 1) == '>') {
        i++;
      }
      i++;
    } while (!pending.isEmpty());
    return i;
  }

  private boolean isLoaded(Symbol symbol, String kind) {
    String dialect = Names.checkDialect(symbol.dialect());
    if (dialect.equals("builtin")) {
      throw lexer.error(symbol.start(), "dialect 'builtin' provides no " + kind + " parsing hook");
    }
    if (dialects.isLoaded(dialect)) {
      return true;
    }
    if (!allowUnregistered) {
      throw lexer.error(
          symbol.start(),
          kind
              + " created with unregistered dialect '"
              + dialect
              + "'; load that dialect, which 'opdef import' makes of its TableGen files, or keep"
              + " its text as it is with --allow-unregistered-dialect");
    }
    return false;
  }

  private String opaqueData(Symbol symbol) {
    lexer.advanceTo(symbol.end());
    // A string holds no line break, so this only touches white space.
    return Utf8.decode(lexer.bytes(), symbol.dataStart(), symbol.dataEnd()).replace("\r\n", "\n");
  }

  /** The dialect's parser sees the text end with the body, so it cannot read too much. */
  private int enterData(Symbol symbol) {
    int limit = lexer.limitTo(symbol.dataEnd());
    lexer.advanceTo(symbol.dataStart());
    return limit;
  }

  private void leaveData(Symbol symbol, int limit) {
    if (!lexer.atEnd()) {
      throw parser.error(
          "unexpected text at the end of this '" + symbol.dialect() + "' type or attribute");
    }
    lexer.limitTo(limit);
    lexer.advanceTo(symbol.end());
  }

  private DiagnosticException unknown(
      int position, String kind, String mnemonic, Symbol symbol, List<String> known) {
    String name = (char) lexer.byteAt(symbol.start()) + symbol.dialect() + "." + mnemonic;
    Optional<String> advice =
        Advice.on(
            dialects.opsOf(symbol.dialect()), rule -> rule.typesAndAttributes().contains(name));
    if (advice.isPresent()) {
      return lexer.error(position, kind + " '" + name + "' is " + advice.get());
    }
    String message =
        "unknown " + kind + " `" + mnemonic + "` in dialect `" + symbol.dialect() + "`";
    return lexer.error(
        position, known.isEmpty() ? message : message + "; it has " + String.join(", ", known));
  }
}
