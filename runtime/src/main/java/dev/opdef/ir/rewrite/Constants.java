package dev.opdef.ir.rewrite;

import dev.opdef.dsl.trait.ConstantLike;
import dev.opdef.ir.AbstractOperation;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SparseElementsAttribute;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.EvaluationException;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.internal.number.Integers;
import dev.opdef.ir.internal.number.NumberLiterals;
import dev.opdef.ir.rule.ConditionallyPinned;
import dev.opdef.ir.type.DenseElementType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads the data of constants, and builds constants for data. */
final class Constants {
  /** The most that a tensor can have, even as a splat. */
  static final long MAX_ELEMENTS = Integer.MAX_VALUE - 8;

  /** Above this, sparse data would be written out at many times its size. */
  private static final int MAX_SPARSE_ELEMENTS = 512;

  private static final Shape SCALAR = Shape.of();

  private Constants() {}

  static Shape shapeOf(Type type) {
    return type instanceof ShapedType shaped ? shaped.shape() : SCALAR;
  }

  /** Returns whether a type is a builtin one that a tensor can hold. */
  static boolean isNumber(Type type) {
    int width =
        type instanceof FloatType floating
            ? floating.width()
            : Integers.isInteger(type) ? Integers.width(type) : 0;
    return width > 0 && width <= Long.SIZE;
  }

  static boolean isConstant(Value<?> value) {
    AbstractOperation op = AbstractOperation.definerOf(value);
    return op != null
        && op.operandCount() == 0
        && op.has(ConstantLike.class)
        && !ConditionallyPinned.holdsFor(op);
  }

  /** Returns the attribute of a constant, or null. */
  static @Nullable Attribute attributeOf(Value<?> value) {
    return isConstant(value) ? Values.constantOf(value).orElse(null) : null;
  }

  /** Returns the datum of a constant that is defined throughout, or null. */
  static @Nullable Datum datumOf(Value<?> value) {
    Attribute attribute = attributeOf(value);
    if (attribute == null
        || (attribute instanceof SparseElementsAttribute sparse
            && sparse.type().shape().elementCount() > MAX_SPARSE_ELEMENTS)) {
      return null;
    }
    Operation op = value.definingOp().orElseThrow();
    boolean hasMeaning = Evaluator.hasMeaning(op.definition());
    Datum datum = null;
    if (!hasMeaning || isPlain(attribute)) {
      datum = read(attribute, value.type());
    }
    if (datum == null && hasMeaning) {
      datum = evaluate(op);
    }
    return datum instanceof Tensor tensor && !tensor.isDefined() ? null : datum;
  }

  private static boolean isPlain(Attribute attribute) {
    return attribute instanceof DenseElementsAttribute
        || attribute instanceof IntegerAttribute
        || attribute instanceof FloatAttribute;
  }

  private static @Nullable Datum read(Attribute attribute, Type type) {
    try {
      return Datum.of(attribute, type);
    } catch (IllegalArgumentException | Undefined noDatum) {
      return null;
    }
  }

  private static @Nullable Datum evaluate(Operation constant) {
    try {
      return Evaluator.create().evaluate(constant, List.of()).get(0);
    } catch (EvaluationException noDatum) {
      return null;
    }
  }

  /** Returns the data of a constant that has elements, all of them equal; or null. */
  static @Nullable Tensor splatOf(Value<?> value) {
    return datumOf(value) instanceof Tensor tensor && tensor.size() > 0 && isUniform(tensor)
        ? tensor
        : null;
  }

  static boolean isUniform(Tensor tensor) {
    for (int i = 1; !tensor.isSplat() && i < tensor.size(); i++) {
      if (tensor.bitsAt(i) != tensor.bitsAt(0)) {
        return false;
      }
    }
    return true;
  }

  /** Returns whether a value is a constant all of whose elements are a literal. */
  static boolean is(Value<?> value, String literal) {
    if (!isConstant(value)) {
      return false;
    }
    OptionalLong bits = NumberLiterals.bits(literal, ShapedType.elementTypeOrSelf(value.type()));
    Tensor splat = bits.isPresent() ? splatOf(value) : null;
    return splat != null && splat.bitsAt(0) == bits.getAsLong();
  }

  /** Builds the first of some ops that is valid with the datum as its first attribute. */
  static Optional<Value<?>> build(
      Type type, Datum datum, List<OpDefinition> candidates, Builder builder) {
    if (candidates.isEmpty() || !shapeOf(type).isStatic() || !datum.fits(type)) {
      return Optional.empty();
    }
    List<Attribute> spellings =
        datum.toAttribute(type).map(each -> spellings(each, type)).orElse(List.of());
    for (OpDefinition op : candidates) {
      if (!op.results().get(0).constraint().test(type)) {
        continue;
      }
      for (Attribute spelling : spellings) {
        OperationState state = builder.state(op);
        state.setStored(op.attributes().get(0), spelling);
        state.addResultType(type);
        try {
          return Optional.of(builder.create(state).result(0));
        } catch (DiagnosticException refused) {
          // Another op or spelling may suit.
        }
      }
    }
    return Optional.empty();
  }

  /** Dense data may have the type of its value, or a builtin one with the same bits. */
  private static List<Attribute> spellings(Attribute attribute, Type type) {
    if (attribute instanceof DenseElementsAttribute dense) {
      if (dense.type().elementType() instanceof DenseElementType element) {
        Shape shape = dense.type().shape();
        return List.of(dense.withType(TensorType.of(shape, element.storageType())), dense);
      }
      if (type instanceof ShapedType own
          && !own.equals(dense.type())
          && own.elementType().equals(dense.type().elementType())) {
        return List.of(dense.withType(own), dense);
      }
    }
    return List.of(attribute);
  }
}
