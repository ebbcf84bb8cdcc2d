package dev.opdef.ir.internal.text.print;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DialectAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.bytes.Hex;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.bytes.Utf8;
import dev.opdef.ir.internal.number.FloatText;
import dev.opdef.ir.internal.text.ExternalResource;
import dev.opdef.ir.internal.text.KeptText;
import dev.opdef.ir.location.Location;
import dev.opdef.ir.spi.SelfTyped;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes types, attributes and locations as MLIR does. The printer of ops builds on it. A whole
 * output is: {@code aliasDefinitions(false)}, the ops, {@code aliasDefinitions(true)}, {@link
 * #resources}, {@link #flush}.
 */
public class TextPrinter implements Printer {
  private static final int MAX_CACHED_TYPES = 1 << 15;
  private static final int MAX_CACHED_LENGTH = 1 << 10;

  private final ByteSink out;
  private final @Nullable Aliases aliases;
  private final @Nullable IdentityHashMap<Type, byte[]> typeBytes;
  private final TypePrinter types;
  private @Nullable AttributePrinter attributes;

  /** Whether an alias that is defined after the ops could be read back at this place. */
  private boolean allowsDeferred;

  private @Nullable AttributeTexts attributeTexts;

  /** Where a parameter that is a mere name has just ended, which more text could continue. */
  private int nameEnd = -1;

  /** Creates a printer with no aliases, whose text {@link #toString} returns. */
  public TextPrinter() {
    this(new ByteSink(null), null, null);
  }

  /**
   * Creates a printer for a stream. A failed write is thrown as an {@link UncheckedIOException}.
   */
  public TextPrinter(OutputStream stream, Aliases aliases) {
    this(new ByteSink(stream), aliases, new IdentityHashMap<>());
  }

  /**
   * Creates a printer that throws its text away. It caches nothing, so it meets every part each
   * time.
   */
  TextPrinter(Aliases aliases) {
    this(new ByteSink(OutputStream.nullOutputStream()), aliases, null);
  }

  @SuppressWarnings("this-escape") // The part only stores the reference.
  private TextPrinter(
      ByteSink out, @Nullable Aliases aliases, @Nullable IdentityHashMap<Type, byte[]> typeBytes) {
    this.out = out;
    this.aliases = aliases;
    this.typeBytes = typeBytes;
    this.types = new TypePrinter(this, out);
  }

  /** Returns the buffer, for writing single characters and ready-made bytes. */
  public final ByteSink sink() {
    return out;
  }

  private AttributePrinter attributes() {
    if (attributes == null) {
      attributes = new AttributePrinter(this, out);
    }
    return attributes;
  }

  /** Prints a line for each alias that is defined after the ops, or for each one defined before. */
  public final void aliasDefinitions(boolean deferred) {
    allowsDeferred = deferred;
    for (Aliases.Entry entry : aliases == null ? List.<Aliases.Entry>of() : aliases.definitions()) {
      if (entry.deferred == deferred) {
        text(entry.name).text(" = ");
        printUnaliased(entry.value);
        out.write('\n');
      }
    }
  }

  /**
   * Prints {@code loc(...)}. MLIR allows an alias for the whole after an op, but not an argument.
   */
  public final void location(Location location, boolean allowAlias) {
    boolean allowedBefore = allowsDeferred;
    allowsDeferred |= allowAlias;
    out.write("loc(");
    if (!allowAlias || !printAlias(location)) {
      LocationPrinter.print(this, location);
    }
    allowsDeferred = allowedBefore;
    out.write(')');
  }

  /** Prints one entry of a dictionary: {@code name = value}, or the name alone for {@code unit}. */
  public final void namedAttribute(String name, Attribute value) {
    keywordOrString(name);
    if (!(value instanceof UnitAttribute)) {
      text(" = ").attribute(value);
    }
  }

  /**
   * Prints the section with the blobs that were referred to, after an empty line, if it has any
   * entry.
   */
  public final void resources(List<ExternalResource> external) {
    attributes().resources().print(this, external);
  }

  /** Returns whether a resource or a distinct attribute has been named by when it came first. */
  public final boolean dependsOnOrder() {
    return attributes != null && attributes.hasNamedAny();
  }

  /** Writes what is buffered to the stream, and flushes that. */
  public final void flush() {
    nameEnd = -1;
    out.flush();
  }

  /** Prints the alias of a type or attribute, and returns false if it has none. */
  protected boolean printAlias(Object value) {
    String name = aliases == null ? null : aliases.nameOf(value, allowsDeferred);
    if (name != null) {
      out.write(name);
    }
    return name != null;
  }

  private boolean printsDeclaredAlias(Object value) {
    return Aliases.isAskedFor(value) && printAlias(value);
  }

  /** Returns how much data is written, and how. */
  protected DataLimits limits() {
    return DataLimits.DEFAULT;
  }

  /** Returns what is written in the place of an attribute. */
  protected Attribute shown(Attribute attribute) {
    return attribute;
  }

  /** Returns the number to write for a distinct attribute, which has been counted as {@code id}. */
  protected int numberOf(DistinctAttribute distinct, int id) {
    return id;
  }

  final void printUnaliased(Object value) {
    if (value instanceof Type type) {
      types.print(type);
    } else {
      attributes().print((Attribute) value, TypeSuffix.ALWAYS);
    }
  }

  final void attribute(Attribute attribute, TypeSuffix suffix) {
    if (!printAlias(attribute)) {
      attributes().print(shown(attribute), suffix);
    }
  }

  @Override
  public final Printer text(String text) {
    if (nameEnd >= 0 && !text.isEmpty()) {
      if (text.charAt(0) == '<' || Names.continuesSuffix(text.charAt(0))) {
        closeName();
      }
      nameEnd = -1;
    }
    out.write(text);
    return this;
  }

  @Override
  public final Printer integer(long value) {
    out.writeDecimal(value);
    return this;
  }

  @Override
  public final Printer floating(double value) {
    return text(FloatText.of(FloatType.F64, Double.doubleToRawLongBits(value)));
  }

  @Override
  public final Printer string(String value) {
    out.write('"');
    for (byte b : Utf8.encode(value)) {
      if (b == '\\') {
        out.write("\\\\");
      } else if (b >= ' ' && b <= '~' && b != '"') {
        out.write((char) b);
      } else {
        out.write('\\');
        out.write((char) Hex.digit(b >> 4));
        out.write((char) Hex.digit(b));
      }
    }
    out.write('"');
    return this;
  }

  @Override
  public final Printer keywordOrString(String name) {
    return Names.isKeyword(name) ? text(name) : string(name);
  }

  @Override
  public final Printer symbolName(String name) {
    out.write('@');
    return keywordOrString(name);
  }

  @Override
  public final Printer type(Type type) {
    byte[] known = typeBytes == null ? null : typeBytes.get(type);
    if (known != null) {
      out.write(known);
    } else if (!printAlias(type)) {
      printAndCache(type);
    }
    return this;
  }

  private void printAndCache(Type type) {
    // Aliases in the input can make a tuple or a function type far longer than a buffer should be.
    if (typeBytes == null || type instanceof TupleType || type instanceof FunctionType) {
      types.print(type);
      return;
    }
    int start = out.hold();
    types.print(type);
    if (out.size() - start <= MAX_CACHED_LENGTH) {
      if (typeBytes.size() == MAX_CACHED_TYPES) {
        typeBytes.clear();
      }
      typeBytes.put(type, out.copy(start));
    }
    out.release();
  }

  @Override
  public final Printer types(List<? extends Type> list) {
    for (int i = 0; i < list.size(); i++) {
      separate(i == 0);
      type(list.get(i));
    }
    return this;
  }

  /** Prints the comma that stands before each element of a list but the first. */
  final void separate(boolean first) {
    if (!first) {
      out.write(',');
      out.write(' ');
    }
  }

  @Override
  public final Printer attribute(Attribute attribute) {
    if (typeBytes != null && AttributeTexts.isWorthKeeping(attribute)) {
      printSmall(attribute);
    } else {
      attribute(attribute, TypeSuffix.ALWAYS);
    }
    return this;
  }

  private void printSmall(Attribute attribute) {
    if (attributeTexts == null) {
      attributeTexts = new AttributeTexts();
    }
    byte[] known = attributeTexts.get(attribute);
    if (known != null) {
      out.write(known);
      return;
    }
    int start = out.hold();
    attribute(attribute, TypeSuffix.ALWAYS);
    if (out.size() - start <= MAX_CACHED_LENGTH) {
      attributeTexts.put(attribute, out.copy(start));
    }
    out.release();
  }

  @Override
  public final Printer attributeWithoutType(Attribute attribute) {
    attribute(attribute, TypeSuffix.NEVER);
    return this;
  }

  @Override
  public final Printer strippedType(Type type) {
    if (printsDeclaredAlias(type)) {
      return this;
    }
    // Only brackets show where a body ends that is kept as it was read.
    if (type instanceof DialectType kept && KeptText.isKeptBy(kept)) {
      parameter(kept);
      return this;
    }
    int start = out.hold();
    if (type instanceof DialectType dialectType) {
      dialectType.printBody(this);
    }
    out.release();
    return out.size() > start ? this : type(type);
  }

  @Override
  public final Printer strippedAttribute(Attribute attribute) {
    if (printsDeclaredAlias(attribute)) {
      return this;
    }
    if (!(attribute instanceof DialectAttribute dialectAttribute)
        || (attribute instanceof SelfTyped && !isTextWithoutType(attribute))) {
      return attribute(attribute);
    }
    if (KeptText.isKeptBy(dialectAttribute)) {
      bodyIfEnclosed(dialectAttribute);
      return this;
    }
    int start = out.hold();
    dialectAttribute.printBody(this);
    out.release();
    return out.size() > start ? this : attribute(attribute);
  }

  /**
   * Prints a parameter's body alone if that is in angle brackets, and else all of it. Another body
   * could run into its neighbours, and a type or an attribute has no generic form to fall back on.
   */
  public final void parameter(DialectType type) {
    if (printsDeclaredAlias(type)) {
      return;
    }
    int start = out.hold();
    type.printBody(this);
    DialectSymbolPrinter.nameUnlessEnclosed(out, start, '!', type.dialect(), type.mnemonic());
    out.release();
    noteName();
  }

  /** Prints a parameter as {@link #parameter(DialectType)} does. */
  public final void parameter(DialectAttribute attribute) {
    if (printsDeclaredAlias(attribute)) {
      return;
    }
    if (attribute instanceof SelfTyped) {
      attribute(attribute);
    } else {
      bodyIfEnclosed(attribute);
    }
  }

  /** Kept text that was read without a type loses nothing with its name. */
  private static boolean isTextWithoutType(Attribute attribute) {
    return KeptText.isKeptBy(attribute)
        && attribute instanceof TypedAttribute typed
        && typed.type() instanceof NoneType;
  }

  private void bodyIfEnclosed(DialectAttribute attribute) {
    int start = out.hold();
    attribute.printBody(this);
    boolean named =
        DialectSymbolPrinter.nameUnlessEnclosed(
            out, start, '#', attribute.dialect(), attribute.mnemonic());
    out.release();
    if (named && attribute instanceof TypedAttribute typed) {
      attributes().typeSuffix(typed.type(), TypeSuffix.ALWAYS);
    }
    noteName();
  }

  private void noteName() {
    nameEnd = out.byteAt(out.size() - 1) == '>' ? -1 : out.size();
  }

  /** Writes a space if a parameter that is a mere name has just been printed. */
  public final void closeName() {
    if (nameEnd == out.size()) {
      out.write(' ');
    }
    nameEnd = -1;
  }

  @Override
  public final Printer dimensions(Shape shape) {
    if (!shape.hasRank()) {
      return text("*x");
    }
    for (int i = 0; i < shape.rank(); i++) {
      sizeOrQuestionMark(shape.dim(i));
      out.write('x');
    }
    return this;
  }

  final void sizeOrQuestionMark(long size) {
    if (size == Shape.DYNAMIC) {
      out.write('?');
    } else {
      out.writeDecimal(size);
    }
  }

  @Override
  public final Printer functionType(List<? extends Type> inputs, List<? extends Type> results) {
    text("(").types(inputs).text(") -> ");
    if (results.size() == 1 && !(results.get(0) instanceof FunctionType)) {
      return type(results.get(0));
    }
    return text("(").types(results).text(")");
  }

  @Override
  public final <T> Printer list(Iterable<T> elements, Consumer<T> element) {
    boolean first = true;
    for (T each : elements) {
      separate(first);
      element.accept(each);
      first = false;
    }
    return this;
  }

  /** Returns the text of a printer that has no stream. */
  @Override
  public String toString() {
    return out.toString();
  }
}
