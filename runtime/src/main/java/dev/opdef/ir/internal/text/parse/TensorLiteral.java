package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseStringsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Hex;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.internal.number.RawElements;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The data of a dense attribute. Its type comes after it, so it is read twice: once for its shape,
 * and once to convert each element straight into packed bytes. Nothing is kept in between.
 */
final class TensorLiteral {
  private static final long[] SCALAR = new long[0];

  private final TextParser parser;
  private final Lexer lexer;
  private final NumberLiteral number;
  private final Nesting brackets;
  private final int start;

  /** The type that each element may name after a colon, as in the type-first form. */
  private final @Nullable Type namedType;

  private long[] dims = SCALAR;
  private int end;
  private int scalars;
  private int pairs;

  private TensorLiteral(TextParser parser, @Nullable Type namedType) {
    this.parser = parser;
    this.lexer = parser.lexer();
    this.number = new NumberLiteral(lexer);
    this.brackets = new Nesting(lexer, Limits.MAX_NESTING);
    this.start = lexer.position();
    this.namedType = namedType;
  }

  /** Reads past a literal, which is empty if {@code >} is next. */
  static TensorLiteral scan(TextParser parser) {
    return scanTyped(parser, null);
  }

  /** Reads past a literal whose elements name their type. */
  static TensorLiteral scanTyped(TextParser parser, @Nullable Type elementType) {
    TensorLiteral literal = new TensorLiteral(parser, elementType);
    if (!literal.lexer.at('>')) {
      literal.dims = literal.scanValue();
    }
    literal.end = literal.lexer.previousEnd();
    return literal;
  }

  /** Returns the shape that the brackets show, or another if there are none. */
  Shape shapeOr(Shape fallback) {
    return dims.length == 0 ? fallback : Shape.of(dims);
  }

  private long[] scanValue() {
    if (!lexer.at('[')) {
      scanElement();
      return SCALAR;
    }
    brackets.enter();
    lexer.accept('[');
    long[] inner = SCALAR;
    long count = 0;
    if (!lexer.at(']')) {
      do {
        long[] next = scanValue();
        if (count++ > 0 && !Arrays.equals(inner, next)) {
          throw parser.error(
              "tensor literal is invalid; ranks are not consistent between elements");
        }
        inner = next;
      } while (lexer.accept(','));
    }
    lexer.expect(']', "expected ']'");
    brackets.leave();
    long[] outer = new long[inner.length + 1];
    outer[0] = count;
    System.arraycopy(inner, 0, outer, 1, inner.length);
    return outer;
  }

  private void scanElement() {
    if (lexer.accept('(')) {
      pairs++;
      scanScalar();
      lexer.expect(',', "expected ',' between complex elements");
      scanScalar();
      lexer.expect(')', "expected ')' after complex elements");
    } else {
      scanScalar();
    }
  }

  private void scanScalar() {
    scalars++;
    if (NumberLiteral.isNext(lexer)) {
      number.read("expected integer or floating point literal");
    } else if (lexer.at('"') && namedType == null) {
      lexer.skipString();
    } else if (!lexer.accept("true") && !lexer.accept("false")) {
      throw parser.error("expected element literal of primitive type");
    }
    readNamedType();
  }

  private void readNamedType() {
    if (namedType != null && lexer.accept(':')) {
      int position = lexer.position();
      Type written = parser.type();
      if (!written.equals(namedType)) {
        throw lexer.error(
            position, "expected an element of type '" + namedType + "', but got '" + written + "'");
      }
    }
  }

  /**
   * Converts the elements, and leaves the lexer where it was. A mismatch of the whole is an {@link
   * IllegalArgumentException}, which the parser reports at the attribute.
   */
  ElementsAttribute toAttribute(ShapedType type) {
    if (dims.length > 0 && !Shape.of(dims).equals(type.shape())) {
      throw new IllegalArgumentException(
          "inferred shape of elements literal ("
              + Arrays.toString(dims)
              + ") does not match type ("
              + Arrays.toString(type.shape().toArray())
              + ")");
    }
    if (scalars == 0 && type.shape().elementCount() != 0) {
      throw new IllegalArgumentException(
          "parsed zero elements, but type ('" + type + "') expected at least 1");
    }
    int resume = lexer.previousEnd();
    lexer.reset(start);
    ElementsAttribute attribute = convert(type);
    lexer.advanceTo(resume);
    return attribute;
  }

  private ElementsAttribute convert(ShapedType type) {
    Type elementType = type.elementType();
    if (!Packing.canStore(elementType)) {
      return strings(type);
    }
    Packing packing = Packing.of(elementType);
    RawElements.checkWidth(packing);
    boolean ofDialect = elementType instanceof DenseElementType && namedType == null && scalars > 0;
    if (!lexer.at('"')) {
      return ofDialect ? strings(type) : numbers(type, packing);
    }
    byte[] text = lexer.bytes();
    byte[] data =
        Hex.looksLikeData(text, start + 1, end - 1)
            ? Hex.decode(text, start + "\"0x".length(), end - 1)
            : null;
    if (data == null && !ofDialect) {
      throw new IllegalArgumentException(
          "expected string containing hex digits starting with `0x`");
    }
    byte[] packed = data == null ? null : RawElements.unpack(type, packing, data);
    if (packed != null) {
      return DenseElementsAttribute.wrap(type, packed);
    }
    if (ofDialect) {
      return strings(type);
    }
    throw new IllegalArgumentException(
        "elements hex data size is invalid for provided type: '" + type + "'");
  }

  private DenseElementsAttribute numbers(ShapedType type, Packing packing) {
    if (type.elementType() instanceof ComplexType ? scalars != 2 * pairs : pairs > 0) {
      throw new IllegalArgumentException(
          pairs > 0 && !(type.elementType() instanceof ComplexType)
              ? "the elements of '" + type + "' are not complex"
              : "expected each element of '" + type + "' as (real, imaginary)");
    }
    byte[] data = packing.allocate(scalars);
    for (int i = 0; i < scalars; i++) {
      skipPunctuation();
      if (NumberLiteral.isNext(lexer)) {
        number.read("").store(packing, data, i);
      } else {
        packing.putBits(data, i, truthValue(packing));
      }
      readNamedType();
    }
    return DenseElementsAttribute.wrap(type, data);
  }

  private int truthValue(Packing packing) {
    if (packing.type() instanceof FloatType) {
      throw parser.error("expected floating point literal");
    }
    if (lexer.at('"')) {
      throw parser.error("expected integer elements, but parsed a string");
    }
    if (packing.width() != 1) {
      throw parser.error("expected i1 type for 'true' or 'false' values");
    }
    return parser.keyword().equals("true") ? 1 : 0;
  }

  private DenseStringsAttribute strings(ShapedType type) {
    List<String> values = new ArrayList<>();
    for (int i = 0; i < scalars; i++) {
      skipPunctuation();
      if (!lexer.at('"')) {
        int position = lexer.position();
        int tokenEnd = lexer.endOfKeyword(position + 1);
        throw lexer.error(position, "expected string token, got " + lexer.text(position, tokenEnd));
      }
      values.add(lexer.string());
    }
    return DenseStringsAttribute.of(type, values);
  }

  private void skipPunctuation() {
    for (int c = lexer.peek();
        c == ',' || c == '[' || c == ']' || c == '(' || c == ')';
        c = lexer.peek()) {
      lexer.advanceTo(lexer.position() + 1);
    }
  }
}
