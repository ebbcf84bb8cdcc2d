package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.OpaqueAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.Grouped;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.text.DialectSyntax;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads types, attributes and locations from a range of a file, and holds what they share: aliases,
 * resources and the nesting depth. The parser of ops builds on it. Equal types come out as one
 * object. After an error it cannot go on.
 */
public class TextParser extends TokenParser {
  /**
   * The limit on nesting is checked on what is made, since one value has spellings of several
   * depths. This one only guards the stack, and leaves room for the deepest of them.
   */
  private static final int MAX_OPEN_VALUES = Limits.MAX_NESTING + 32;

  private final Source source;
  private final DialectSyntax dialects;
  private final boolean allowUnregistered;
  private final Lexer lexer;
  private final Nesting nesting;
  private final AliasDefinitions aliases;
  private final ResourceSections resources;
  private final DialectSymbols symbols;
  private final TypeParser types;
  private final AttributeParser attributes;
  private final LocationParser locations;
  private final TextCache<Type> typesByText;
  private final TextCache<Attribute> attributesByText;
  private final Map<Type, Type> sharedTypes = new HashMap<>();

  /** How many types and attributes are being read, one inside the other. */
  private int openValues;

  /**
   * Creates a parser for the bytes from {@code from} up to {@code to}.
   *
   * @param allowUnregistered whether the types and attributes of unknown dialects are kept opaque
   * @throws DiagnosticException if the file is no text in UTF-8
   */
  public TextParser(
      Source source, int from, int to, DialectSyntax dialects, boolean allowUnregistered) {
    this(source, from, to, dialects, allowUnregistered, null);
  }

  /**
   * Creates a deputy, which reads parts of the same text in another thread. It sees the aliases and
   * blobs that its principal has read, so that one must read nothing meanwhile.
   */
  protected TextParser(TextParser principal) {
    this(
        new Source(principal.source.name(), principal.source.bytes()),
        principal.lexer.start(),
        principal.lexer.limit(),
        principal.dialects,
        principal.allowUnregistered,
        principal);
  }

  @SuppressWarnings("this-escape") // The parts only store the reference.
  private TextParser(
      Source source,
      int from,
      int to,
      DialectSyntax dialects,
      boolean allowUnregistered,
      @Nullable TextParser principal) {
    super(new Lexer(source, from, to));
    source.checkIsText();
    this.source = source;
    this.dialects = dialects;
    this.allowUnregistered = allowUnregistered;
    this.lexer = lexer();
    this.nesting = new Nesting(lexer, MAX_OPEN_VALUES);
    this.typesByText = new TextCache<>(lexer);
    this.attributesByText = new TextCache<>(lexer);
    Lookahead lookahead = new Lookahead(lexer);
    this.aliases =
        new AliasDefinitions(
            this, lexer, nesting, lookahead, principal == null ? null : principal.aliases);
    this.resources =
        new ResourceSections(
            this, lexer, lookahead, principal == null ? null : principal.resources);
    this.symbols = new DialectSymbols(this, lexer, aliases, dialects, allowUnregistered);
    this.types = new TypeParser(this, lexer);
    this.attributes = new AttributeParser(this, lexer, new ElementsParser(this, lexer, resources));
    this.locations = new LocationParser(this, lexer);
  }

  /**
   * Returns whether something has been read whose meaning depends on what the file has before it: a
   * distinct attribute, kept text, or a name that this parser could not look up.
   */
  protected final boolean dependsOnOrder() {
    return attributes.hasDistinct()
        || keepsText()
        || resources.missesBlob()
        || aliases.missesLocation();
  }

  /** Returns whether text has been kept, whose first spelling then serves for all later ones. */
  protected final boolean keepsText() {
    return symbols.keepsText();
  }

  final LocationParser locations() {
    return locations;
  }

  /** Returns the blob that a name stands for, or null. */
  @Nullable ResourceBlob blob(String name) {
    return resources.blob(name);
  }

  /** Returns the distinct attribute for a number that the text has not had before. */
  DistinctAttribute newDistinct(long id, Attribute referenced) {
    return DistinctAttribute.create(referenced);
  }

  /** Returns where the first spellings of kept types and attributes are to be noted. */
  KeptSpellings newSpellings() {
    return new KeptSpellings();
  }

  final Nesting nesting() {
    return nesting;
  }

  /** Reads an alias definition or a resource section if one is next, and returns whether it was. */
  public final boolean topLevelEntry() {
    if (lexer.at('#') || lexer.at('!')) {
      aliases.define();
    } else if (lexer.at("{-#")) {
      resources.section();
    } else {
      return false;
    }
    return true;
  }

  /**
   * Reads the {@code loc(...)} after an op or an argument, or returns null. Its alias may come
   * later.
   */
  public final @Nullable Location trailingLocation() {
    if (!lexer.accept("loc")) {
      return null;
    }
    lexer.expect('(', "expected '(' in location");
    int start = lexer.position();
    openValue();
    Location location =
        lexer.at('#') && symbols.atAlias()
            ? aliases.resolveLocation(start, lexer.sigilName())
            : locations.location();
    closeValue();
    lexer.expect(')', "expected ')' in location");
    return location;
  }

  /** Checks that all the text was read, and that every alias used was defined. */
  public final void finish() {
    if (!lexer.atEnd()) {
      throw error("expected the end of the text");
    }
    aliases.checkAllDefined();
  }

  /** Returns the entries under {@code external_resources} that were read so far. */
  public final List<ExternalResource> externalResources() {
    return resources.external();
  }

  @Override
  public final boolean atType() {
    return lexer.at('(')
        || lexer.at('!')
        || (lexer.atKeyword() && TypeParser.startsType(lexer.peekKeyword()));
  }

  @Override
  public final Type type() {
    int start = lexer.position();
    int nameEnd = lexer.peek() == '!' ? lexer.endOfSigilName(start) : lexer.keywordEnd();
    int end = lexer.byteAt(nameEnd) == '<' ? typesByText.endOfBrackets(nameEnd, '<', '>') : nameEnd;
    Type known = typesByText.take(end);
    return known != null ? known : newType(start, end);
  }

  private Type newType(int start, int end) {
    int aliasUses = aliases.uses();
    openValue();
    Type type;
    try {
      type =
          lexer.at('!')
              ? symbols.type()
              : lexer.at('(') ? types.functionType() : types.keywordType();
    } catch (IllegalArgumentException e) {
      throw refused(start, e);
    }
    closeValue();
    type = share(type);
    if (aliases.uses() == aliasUses) {
      typesByText.remember(start, end, type);
    }
    return type;
  }

  private Type share(Type type) {
    Type earlier = sharedTypes.putIfAbsent(type, type);
    return earlier != null ? earlier : type;
  }

  @Override
  public final <T extends Type> T type(Class<T> kind) {
    int start = position();
    return checkKind(start, type(), kind, "type");
  }

  @Override
  public final boolean atAttribute() {
    return attributes.atAttribute();
  }

  @Override
  public final Attribute attribute() {
    int start = lexer.position();
    int end = endOfShortAttribute();
    Attribute known = attributesByText.take(end);
    if (known != null) {
      return known;
    }
    int aliasUses = aliases.uses();
    Attribute attribute = newAttribute(null);
    // The same text of a dialect's attribute may be followed by a type the next time.
    boolean mayGrow = lexer.byteAt(start) == '#' && takesType(attribute);
    if (aliases.uses() == aliasUses && !mayGrow) {
      attributesByText.remember(start, end, attribute);
    }
    return attribute;
  }

  /**
   * Reads an attribute in a place where no colon can follow it. MLIR reads a type after any
   * dialect's attribute, and drops it if the attribute has none.
   */
  final Attribute enclosedAttribute() {
    boolean ofDialect = lexer.at('#') && !symbols.atAlias();
    Attribute attribute = attribute();
    if (ofDialect && !takesType(attribute) && lexer.accept(':')) {
      type();
    }
    return attribute;
  }

  private static boolean takesType(Attribute ofDialect) {
    return ofDialect instanceof OpaqueAttribute || ofDialect instanceof TypedAttribute;
  }

  /** Finds the end of the kinds of attribute that real files repeat. */
  private int endOfShortAttribute() {
    int start = lexer.position();
    if (lexer.peek() == '{') {
      return attributesByText.endOfBrackets(start, '{', '}');
    }
    int nameEnd = lexer.peek() == '#' ? lexer.endOfSigilName(start) : lexer.keywordEnd();
    int end = attributesByText.endOfBrackets(nameEnd, '<', '>');
    String ofTensor = " : tensor";
    return end != TextCache.NONE && lexer.matches(start, "dense") && lexer.matches(end, ofTensor)
        ? attributesByText.endOfBrackets(end + ofTensor.length(), '<', '>')
        : end;
  }

  @Override
  public final Attribute attribute(Type implied) {
    return newAttribute(implied);
  }

  private Attribute newAttribute(@Nullable Type implied) {
    int start = lexer.position();
    openValue();
    Attribute attribute;
    try {
      attribute = lexer.at('#') ? symbols.attribute(implied) : attributes.attribute(implied);
    } catch (IllegalArgumentException e) {
      throw refused(start, e);
    }
    closeValue();
    return attribute;
  }

  @Override
  public final Optional<Type> selfType() {
    return symbols.selfType();
  }

  /** Returns whether {@code , name =} is next. */
  public final boolean atCommaAndPair() {
    int resume = lexer.previousEnd();
    boolean found = lexer.accept(',') && lexer.atKeyword();
    if (found) {
      lexer.advanceTo(lexer.keywordEnd());
      found = lexer.at('=');
    }
    lexer.advanceTo(resume);
    return found;
  }

  /** Reads a body whatever its syntax, as strings with some types and attributes between them. */
  public final List<Object> verbatimBody() {
    return symbols.verbatimBody();
  }

  /** Returns whether a type or an attribute is being read. */
  protected final boolean inValue() {
    return openValues > 0;
  }

  private void openValue() {
    nesting.enter();
    if (openValues++ == 0) {
      aliases.startValue();
    }
  }

  private void closeValue() {
    nesting.leave();
    openValues--;
  }

  /** Turns a factory's refusal into a located error. */
  private DiagnosticException refused(int position, IllegalArgumentException cause) {
    return error(position, String.valueOf(cause.getMessage()));
  }

  @Override
  public final DictionaryAttribute dictionary() {
    if (!lexer.at('{')) {
      throw lexer.wrongToken("expected '{' in attribute dictionary");
    }
    return (DictionaryAttribute) attribute();
  }

  @Override
  public final FunctionType functionType() {
    return lexer.at('(') ? types.functionType() : type(FunctionType.class);
  }

  @Override
  public final Shape dimensions() {
    return types.dimensions();
  }

  @Override
  public final List<Type> typeList() {
    return new ArrayList<>(fixedTypeList());
  }

  final FixedList<Type> fixedTypeList() {
    Grouped<Type> list = new Grouped<>(0);
    do {
      list.append(type());
    } while (lexer.accept(','));
    return list.finish();
  }

  @Override
  public final <T extends Type> T strippedType(Class<T> kind) {
    int start = position();
    Object body = lexer.at('!') ? null : body(kind, true);
    return checkKind(start, body instanceof Type type ? share(type) : type(), kind, "type");
  }

  @Override
  public final <A extends Attribute> A strippedAttribute(Class<A> kind) {
    int start = position();
    Object body = lexer.at('#') ? null : body(kind, false);
    return checkKind(start, body != null ? body : attribute(), kind, "attribute");
  }

  private @Nullable Object body(Class<?> kind, boolean isType) {
    int start = position();
    openValue();
    Object body;
    try {
      body = isType ? symbols.typeBody(kind) : symbols.attributeBody(kind);
    } catch (IllegalArgumentException e) {
      throw refused(start, e);
    }
    closeValue();
    return body;
  }

  private <T> T checkKind(int position, Object value, Class<T> kind, String noun) {
    if (!kind.isInstance(value)) {
      throw error(
          position,
          "invalid kind of "
              + noun
              + " specified: expected "
              + kind.getSimpleName()
              + ", but found '"
              + value
              + "'");
    }
    return kind.cast(value);
  }
}
