package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.number.Packing;
import dev.opdef.ir.internal.number.RawElements;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the attributes that hold many numbers, from just after their keyword. */
final class ElementsParser {
  private final TextParser parser;
  private final Lexer lexer;
  private final ResourceSections resources;

  ElementsParser(TextParser parser, Lexer lexer, ResourceSections resources) {
    this.parser = parser;
    this.lexer = lexer;
    this.resources = resources;
  }

  DenseArrayAttribute array() {
    lexer.expect('<', "expected '<' after 'array'");
    int typeStart = lexer.position();
    Type type = parser.type();
    if (!DenseArrayAttribute.isElementType(type)) {
      throw lexer.error(
          typeStart,
          type instanceof IntegerType || type instanceof FloatType
              ? "element type bitwidth must be a multiple of 8"
              : "expected integer or float type, got: '" + type + "'");
    }
    RawElements.checkWidth(Packing.of(type));
    List<Attribute> values = new ArrayList<>();
    if (!lexer.accept('>')) {
      lexer.expect(':', "expected ':' after dense array type");
      NumberLiteral literal = new NumberLiteral(lexer);
      do {
        values.add(arrayElement(type, literal));
      } while (lexer.accept(','));
      lexer.expect('>', "expected '>' to close an array attribute");
    }
    return DenseArrayAttribute.of(type, values);
  }

  private Attribute arrayElement(Type type, NumberLiteral literal) {
    if (type instanceof FloatType floatType) {
      return literal.read("expected integer or floating point literal").toFloat(floatType);
    }
    boolean isTrue = lexer.at("true");
    if (isTrue || lexer.at("false")) {
      if (Integers.width(type) != 1) {
        throw parser.error("expected i1 type for 'true' or 'false' values");
      }
      lexer.advanceTo(lexer.keywordEnd());
      return IntegerAttribute.ofBits(type, isTrue ? 1 : 0);
    }
    if (Integers.width(type) == 1) {
      throw parser.error("expected 'true' or 'false' values for i1 type");
    }
    if (literal.read("expected integer literal").isFractional()) {
      throw literal.error("expected integer literal");
    }
    return literal.toInteger(type, "integer constant out of range");
  }

  ElementsAttribute dense(@Nullable Type implied) {
    lexer.expect('<', "expected '<' after 'dense'");
    if (!lexer.at('(') && parser.atType()) {
      return typeFirst();
    }
    TensorLiteral literal = TensorLiteral.scan(parser);
    lexer.expect('>', "expected '>'");
    return literal.toAttribute(staticType(implied));
  }

  private ElementsAttribute typeFirst() {
    ShapedType type = checkStatic(parser.type());
    lexer.expect(':', "expected ':' after the type of the elements");
    TensorLiteral literal = TensorLiteral.scanTyped(parser, Packing.of(type.elementType()).type());
    lexer.expect('>', "expected '>'");
    return literal.toAttribute(type);
  }

  private ShapedType staticType(@Nullable Type implied) {
    if (implied != null) {
      return checkStatic(implied);
    }
    lexer.expect(':', "expected ':'");
    return checkStatic(parser.type());
  }

  private static ShapedType checkStatic(Type type) {
    if (!(type instanceof ShapedType shaped)) {
      throw new IllegalArgumentException("elements literal must be a shaped type");
    }
    if (!shaped.shape().isStatic()) {
      throw new IllegalArgumentException("elements literal type must have static shape");
    }
    return shaped;
  }

  DenseResourceAttribute resource(@Nullable Type implied) {
    lexer.expect('<', "expected '<' after 'dense_resource'");
    String name = resources.key();
    lexer.expect('>', "expected '>'");
    if (implied == null) {
      lexer.expect(':', "expected ':'");
    }
    int typeStart = lexer.position();
    if (!((implied != null ? implied : parser.type()) instanceof ShapedType type)) {
      throw lexer.error(typeStart, "`dense_resource` expected a shaped type");
    }
    ResourceBlob blob = parser.blob(name);
    return blob == null
        ? DenseResourceAttribute.elided(type, name)
        : DenseResourceAttribute.of(type, name, blob);
  }

  SparseElementsAttribute sparse(@Nullable Type implied) {
    lexer.expect('<', "Expected '<' after 'sparse'");
    boolean empty = lexer.at('>');
    TensorLiteral indices = TensorLiteral.scan(parser);
    if (!empty) {
      lexer.expect(',', "expected ','");
    }
    TensorLiteral values = TensorLiteral.scan(parser);
    lexer.expect('>', "expected '>'");
    ShapedType type = staticType(implied);
    Shape indicesShape = indices.shapeOr(Shape.of(empty ? 0 : 1, type.rank()));
    Shape valuesShape = values.shapeOr(Shape.of(indicesShape.dim(0)));
    return new SparseElementsAttribute(
        type,
        (DenseElementsAttribute) indices.toAttribute(TensorType.of(indicesShape, IntegerType.I64)),
        values.toAttribute(TensorType.of(valuesShape, type.elementType())));
  }
}
