package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StridedLayoutAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.internal.bytes.Names;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the builtin attributes. */
final class AttributeParser {
  private static final Set<String> KEYWORDS =
      Set.of(
          "true",
          "false",
          "unit",
          "array",
          "dense",
          "dense_resource",
          "sparse",
          "loc",
          "affine_map",
          "affine_set",
          "strided",
          "distinct");

  private final TextParser parser;
  private final Lexer lexer;
  private final ElementsParser elements;
  private final Map<Long, DistinctAttribute> distinctById = new HashMap<>();

  AttributeParser(TextParser parser, Lexer lexer, ElementsParser elements) {
    this.parser = parser;
    this.lexer = lexer;
    this.elements = elements;
  }

  boolean hasDistinct() {
    return !distinctById.isEmpty();
  }

  boolean atAttribute() {
    return switch (lexer.peek()) {
      case '"', '@', '[' -> true;
      case '#' -> !lexer.at("#-}");
      case '{' -> lexer.at('{');
      default ->
          NumberLiteral.isNext(lexer) || KEYWORDS.contains(lexer.peekKeyword()) || parser.atType();
    };
  }

  Attribute attribute(@Nullable Type implied) {
    return switch (lexer.peek()) {
      case '"' -> string(implied);
      case '@' -> symbolRef();
      case '[' -> array();
      case '{' -> dictionary();
      default -> NumberLiteral.isNext(lexer) ? number(implied) : keywordAttribute(implied);
    };
  }

  private Attribute keywordAttribute(@Nullable Type implied) {
    String keyword = lexer.peekKeyword();
    if (!KEYWORDS.contains(keyword)) {
      if (!parser.atType()) {
        throw lexer.wrongToken("expected attribute value");
      }
      return TypeAttribute.of(parser.type());
    }
    lexer.advanceTo(lexer.keywordEnd());
    return switch (keyword) {
      case "true" -> IntegerAttribute.of(true);
      case "false" -> IntegerAttribute.of(false);
      case "unit" -> UnitAttribute.UNIT;
      case "array" -> elements.array();
      case "dense" -> elements.dense(implied);
      case "dense_resource" -> elements.resource(implied);
      case "sparse" -> elements.sparse(implied);
      case "loc" -> parser.locations().inline();
      case "affine_map" -> new AffineParser(parser).map();
      case "affine_set" -> new AffineParser(parser).set();
      case "strided" -> strided();
      default -> distinct();
    };
  }

  private Type typeOr(@Nullable Type implied, Type fallback) {
    if (implied != null) {
      return implied;
    }
    return lexer.accept(':') ? parser.type() : fallback;
  }

  private Attribute string(@Nullable Type implied) {
    StringAttribute string = StringAttribute.of(lexer.string());
    Type type = typeOr(implied, NoneType.NONE);
    return type instanceof NoneType ? string : string.withType(type);
  }

  private Attribute number(@Nullable Type implied) {
    NumberLiteral literal =
        new NumberLiteral(lexer).read("expected constant integer or floating point value");
    Type type = typeOr(implied, literal.isFractional() ? FloatType.F64 : IntegerType.I64);
    if (type instanceof FloatType floatType) {
      return literal.toFloat(floatType);
    }
    if (literal.isFractional()) {
      throw literal.error("floating point value not valid for specified type");
    }
    if (!Integers.isInteger(type)) {
      throw literal.error("integer literal not valid for specified type");
    }
    if (literal.isNegative() && type instanceof IntegerType integer && integer.isUnsigned()) {
      throw literal.error("negative integer literal not valid for unsigned integer type");
    }
    return literal.toInteger(type, "integer constant out of range for attribute");
  }

  private SymbolRefAttribute symbolRef() {
    String root = parser.symbolName();
    List<String> nested = new ArrayList<>();
    while (acceptScope()) {
      if (!parser.atSymbol()) {
        throw parser.error("expected nested symbol reference identifier");
      }
      nested.add(parser.symbolName());
    }
    return SymbolRefAttribute.of(root, nested.toArray(new String[0]));
  }

  /** The two colons are two tokens, and a single one belongs to what follows the reference. */
  private boolean acceptScope() {
    int resume = lexer.previousEnd();
    if (lexer.accept(':') && lexer.at(':')) {
      return lexer.accept(':');
    }
    lexer.advanceTo(resume);
    return false;
  }

  private ArrayAttribute array() {
    lexer.expect('[', "expected '['");
    List<Attribute> values = new ArrayList<>();
    if (!lexer.accept(']')) {
      do {
        values.add(parser.enclosedAttribute());
      } while (lexer.accept(','));
      lexer.expect(']', "expected ',' or ']'");
    }
    return ArrayAttribute.of(values);
  }

  private DictionaryAttribute dictionary() {
    lexer.expect('{', "expected '{' in attribute dictionary");
    if (lexer.accept('}')) {
      return DictionaryAttribute.EMPTY;
    }
    Map<String, Attribute> entries = new LinkedHashMap<>();
    do {
      int start = lexer.position();
      if (!lexer.atKeyword() && !lexer.at('"')) {
        throw lexer.wrongToken("expected attribute name");
      }
      String name = parser.keywordOrString();
      if (name.isEmpty()) {
        throw lexer.error(start, "expected valid attribute name");
      }
      if (entries.containsKey(name)) {
        throw lexer.error(start, "duplicate key '" + name + "' in dictionary attribute");
      }
      entries.put(name, lexer.accept('=') ? parser.enclosedAttribute() : UnitAttribute.UNIT);
    } while (lexer.accept(','));
    lexer.expect('}', "expected '}' in attribute dictionary");
    return DictionaryAttribute.of(entries);
  }

  private StridedLayoutAttribute strided() {
    lexer.expect('<', "expected '<' after 'strided'");
    lexer.expect('[', "expected '['");
    List<Long> strides = new ArrayList<>();
    if (!lexer.at(']')) {
      do {
        strides.add(strideOrOffset());
      } while (lexer.accept(','));
    }
    lexer.expect(']', "expected ']'");
    long offset = 0;
    if (!lexer.at('>')) {
      lexer.expect(',', "expected ','");
      lexer.expect("offset", "expected 'offset' after comma");
      lexer.expect(':', "expected ':' after 'offset'");
      offset = strideOrOffset();
    }
    lexer.expect('>', "expected '>'");
    return new StridedLayoutAttribute(strides, offset);
  }

  private long strideOrOffset() {
    if (lexer.accept('?')) {
      return Shape.DYNAMIC;
    }
    String message = "expected a 64-bit signed integer or '?'";
    NumberLiteral literal = new NumberLiteral(lexer).read(message);
    long value = literal.toLong(message);
    if (value == Shape.DYNAMIC) {
      throw literal.error(message);
    }
    return value;
  }

  private DistinctAttribute distinct() {
    int start = lexer.position();
    lexer.expect('[', "expected '[' after 'distinct'");
    if (!Names.isDigit(lexer.peek())) {
      throw lexer.wrongToken("expected distinct ID");
    }
    long id = parser.integer();
    lexer.expect(']', "expected ']' to close distinct ID");
    lexer.expect('<', "expected '<' after distinct ID");
    Attribute referenced = lexer.at('>') ? UnitAttribute.UNIT : parser.enclosedAttribute();
    lexer.expect('>', "expected '>' to close distinct attribute");
    DistinctAttribute distinct = distinctById.get(id);
    if (distinct == null) {
      distinct = parser.newDistinct(id, referenced);
      distinctById.put(id, distinct);
    } else if (!distinct.referenced().equals(referenced)) {
      throw lexer.error(
          start,
          "referenced attribute does not match previous definition: " + distinct.referenced());
    }
    return distinct;
  }
}
