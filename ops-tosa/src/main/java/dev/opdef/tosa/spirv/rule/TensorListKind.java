package dev.opdef.tosa.spirv.rule;

import dev.opdef.dsl.Lossless;
import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypedAttribute;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.constant.NullAttribute;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.type.ArmTensorType;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * See {@link TensorList}.
 *
 * @hidden
 */
@Constraint(value = "list of 32-bit integers", brief = "list of `i32`")
@Lossless
@Written("[INTEGER, ...]")
public record TensorListKind() implements AttributeKind<List<Integer>> {
  /** The longest list: a padding before and after each of six dimensions. */
  public static final int MAX_LENGTH = 12;

  @Override
  public Attribute wrap(List<Integer> values) {
    int[] numbers = values.stream().mapToInt(Integer::intValue).toArray();
    // There is no empty tensor, so an empty list is stored as what the verifier will refuse.
    return numbers.length == 0
        ? DenseArrayAttribute.ofInts()
        : DenseElementsAttribute.ofInts(ArmTensorType.of(IntegerType.I32, numbers.length), numbers);
  }

  @Override
  public boolean holds(Attribute attribute) {
    return attribute instanceof DenseElementsAttribute dense
        && isList(dense.type())
        && dense.type().elementType().equals(IntegerType.I32);
  }

  private static boolean isList(Type type) {
    return type instanceof ArmTensorType tensor
        && tensor.shape().isStatic()
        && tensor.rank() == 1
        && tensor.dim(0) <= MAX_LENGTH
        && tensor.elementType() instanceof IntegerType element
        && element.width() == Integer.SIZE;
  }

  @Override
  public List<Integer> unwrap(Attribute attribute) {
    DenseElementsAttribute dense = (DenseElementsAttribute) attribute;
    return IntStream.range(0, (int) dense.size()).mapToObj(i -> (int) dense.longAt(i)).toList();
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.at("[");
  }

  @Override
  public Attribute parse(Parser parser) {
    return wrap(AttributeKinds.INTS.unwrap(AttributeKinds.INTS.parse(parser)));
  }

  @Override
  public void print(Printer printer, Attribute attribute) {
    AttributeKinds.INTS.print(printer, AttributeKinds.INTS.wrap(unwrap(attribute)));
  }

  /** A binary may give the list as a composite, a null or a replicated constant, of either sign. */
  @Override
  public Attribute fromConstant(Attribute constant) {
    if (!(constant instanceof TypedAttribute typed) || !isList(typed.type())) {
      return constant;
    }
    int length = (int) ((ArmTensorType) typed.type()).dim(0);
    if (constant instanceof NullAttribute) {
      return wrap(Collections.nCopies(length, 0));
    }
    if (constant instanceof ReplicatedAttribute replicated
        && replicated.part() instanceof IntegerAttribute part) {
      return wrap(Collections.nCopies(length, (int) part.longValue()));
    }
    return constant instanceof DenseElementsAttribute ? wrap(unwrap(constant)) : constant;
  }
}
