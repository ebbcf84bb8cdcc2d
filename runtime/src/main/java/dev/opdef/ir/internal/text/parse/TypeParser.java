package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.AffineMapAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.MemRefLayoutAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.internal.FixedList;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.type.ComplexType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.MemRefType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads the builtin types. */
final class TypeParser {
  private static final Set<String> CONTAINERS =
      Set.of("tensor", "vector", "memref", "tuple", "complex");
  private static final Map<String, Type> NAMED = namedTypes();

  private final TextParser parser;
  private final Lexer lexer;

  TypeParser(TextParser parser, Lexer lexer) {
    this.parser = parser;
    this.lexer = lexer;
  }

  static boolean startsType(String keyword) {
    return CONTAINERS.contains(keyword) || widthStart(keyword) > 0 || NAMED.containsKey(keyword);
  }

  /** Reads a type that starts with a keyword. */
  Type keywordType() {
    String keyword = lexer.peekKeyword();
    if (!startsType(keyword)) {
      throw lexer.wrongToken("expected non-function type");
    }
    lexer.advanceTo(lexer.keywordEnd());
    if (!CONTAINERS.contains(keyword)) {
      Type named = NAMED.get(keyword);
      return named != null ? named : integer(keyword);
    }
    if (!lexer.accept('<')) {
      throw lexer.wrongToken("expected '<' in " + keyword + " type");
    }
    Type type =
        switch (keyword) {
          case "tensor" -> tensor();
          case "vector" -> vector();
          case "memref" -> memRef();
          case "tuple" -> TupleType.of(lexer.at('>') ? List.of() : parser.fixedTypeList());
          default -> ComplexType.of(parser.type());
        };
    if (!lexer.accept('>')) {
      throw lexer.wrongToken(
          keyword.equals("memref")
              ? "expected ',' or '>' in memref type"
              : "expected '>' in " + keyword + " type");
    }
    return type;
  }

  private static Map<String, Type> namedTypes() {
    Map<String, Type> types = new HashMap<>();
    for (FloatType type : FloatType.values()) {
      types.put(type.toString(), type);
    }
    types.put("index", IndexType.INDEX);
    types.put("none", NoneType.NONE);
    return Map.copyOf(types);
  }

  /** Returns where the digits of {@code i8}, {@code si8} or {@code ui8} start, and else 0. */
  private static int widthStart(String keyword) {
    int start =
        keyword.startsWith("i") ? 1 : keyword.startsWith("si") || keyword.startsWith("ui") ? 2 : 0;
    for (int i = start; i < keyword.length(); i++) {
      if (!Names.isDigit(keyword.charAt(i))) {
        return 0;
      }
    }
    return start < keyword.length() ? start : 0;
  }

  private static IntegerType integer(String keyword) {
    int width = 0;
    for (int i = widthStart(keyword); i < keyword.length(); i++) {
      width = Math.min(width * 10 + keyword.charAt(i) - '0', IntegerType.MAX_WIDTH + 1);
    }
    return switch (keyword.charAt(0)) {
      case 's' -> IntegerType.signed(width);
      case 'u' -> IntegerType.unsigned(width);
      default -> IntegerType.signless(width);
    };
  }

  private TensorType tensor() {
    Shape shape = dimensions();
    TensorType type = TensorType.of(shape, parser.type());
    return lexer.accept(',') ? type.withEncoding(parser.enclosedAttribute()) : type;
  }

  private VectorType vector() {
    int start = lexer.position();
    long[] dims = new long[4];
    boolean[] scalable = new boolean[dims.length];
    int rank = 0;
    for (; Names.isDigit(lexer.peek()) || lexer.at('['); rank++) {
      if (rank == dims.length) {
        dims = Arrays.copyOf(dims, rank * 2);
        scalable = Arrays.copyOf(scalable, rank * 2);
      }
      scalable[rank] = lexer.accept('[');
      dims[rank] = size();
      if (scalable[rank]) {
        lexer.expect(']', "missing ']' closing scalable dimension");
      }
      cross();
    }
    return VectorType.scalable(
        shape(dims, rank, start), parser.type(), Arrays.copyOf(scalable, rank));
  }

  private MemRefType memRef() {
    Shape shape = dimensions();
    MemRefType type = MemRefType.of(shape, parser.type());
    boolean hasLayout = false;
    boolean hasSpace = false;
    while (lexer.accept(',')) {
      Attribute attribute = parser.enclosedAttribute();
      boolean isLayout =
          attribute instanceof AffineMapAttribute
              || attribute instanceof StridedLayoutAttribute
              || attribute instanceof MemRefLayoutAttribute;
      if (hasSpace) {
        throw parser.error(
            isLayout
                ? "expected memory space to be last in memref type"
                : "multiple memory spaces specified in memref type");
      }
      if (hasLayout && isLayout) {
        throw parser.error("multiple layouts specified in memref type");
      }
      type = isLayout ? type.withLayout(attribute) : type.withMemorySpace(attribute);
      hasLayout |= isLayout;
      hasSpace = !isLayout;
    }
    return type;
  }

  Shape dimensions() {
    if (lexer.accept('*')) {
      cross();
      return Shape.UNRANKED;
    }
    int start = lexer.position();
    long[] dims = new long[4];
    int rank = 0;
    for (; Names.isDigit(lexer.peek()) || lexer.at('?'); rank++) {
      if (rank == dims.length) {
        dims = Arrays.copyOf(dims, rank * 2);
      }
      dims[rank] = lexer.accept('?') ? Shape.DYNAMIC : size();
      cross();
    }
    return shape(dims, rank, start);
  }

  private Shape shape(long[] dims, int rank, int position) {
    Shape shape = Shape.of(Arrays.copyOf(dims, rank));
    if (Limits.isTooLarge(shape)) {
      throw lexer.error(position, Limits.TOO_LARGE);
    }
    return shape;
  }

  /** A size is always decimal, so that {@code 0xf32} is a size and a type. */
  private long size() {
    int start = lexer.position();
    int end = lexer.endOfDigits(start);
    long size = 0;
    for (int i = start; i < end; i++) {
      int digit = lexer.byteAt(i) - '0';
      if (size > (Long.MAX_VALUE - digit) / 10) {
        throw lexer.error(start, "invalid dimension");
      }
      size = size * 10 + digit;
    }
    if (end == start) {
      throw lexer.error(start, "invalid dimension");
    }
    lexer.advanceTo(end);
    return size;
  }

  private void cross() {
    lexer.expect('x', "expected 'x' in dimension list");
  }

  FunctionType functionType() {
    List<Type> inputs = parenthesized();
    lexer.expect("->", "expected '->' in function type");
    return FunctionType.of(inputs, lexer.at('(') ? parenthesized() : FixedList.of(parser.type()));
  }

  private List<Type> parenthesized() {
    lexer.expect('(', "expected '('");
    if (lexer.accept(')')) {
      return FixedList.empty();
    }
    List<Type> types = parser.fixedTypeList();
    lexer.expect(')', "expected ')'");
    return types;
  }
}
