package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.text.Text;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.processor.model.ConditionModel;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.KindModel.Plain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the kind of an attribute or a parameter says of the values that its constraint is shown. */
final class StoredValues {
  private static final Map<KindModel, String> NUMBER_TYPES =
      Map.of(
          Plain.BOOLEAN, "i1",
          Plain.BYTE, "i8",
          Plain.SHORT, "i16",
          Plain.INT, "i32",
          Plain.LONG, "i64",
          Plain.FLOAT, "f32",
          Plain.DOUBLE, "f64");

  /** The classes of the types that the attributes of some classes have. */
  private static final Map<Class<?>, ConditionModel> TYPE_CLASSES =
      Map.of(
          IntegerAttribute.class, anyOf(IntegerType.class, IndexType.class),
          FloatAttribute.class, anyOf(FloatType.class),
          ElementsAttribute.class, anyOf(ShapedType.class));

  private StoredValues() {}

  /** Returns the condition that passes the instances of any of some classes. */
  static ConditionModel anyOf(Class<?>... classes) {
    return ConditionModel.anyOf(
        Stream.of(classes)
            .<ConditionModel>map(each -> new ConditionModel.InstanceOf(ClassName.get(each)))
            .toList());
  }

  /** Returns the kind of the elements of a list, and any other kind as it is. */
  static KindModel elementOf(KindModel kind) {
    if (kind instanceof KindModel.ListOf list) {
      return elementOf(list.element());
    }
    return kind instanceof Plain plain ? plain.element().orElse(plain) : kind;
  }

  /** Returns conditions that each value of a kind meets. */
  static List<ConditionModel> impliedBy(KindModel kind, ClassFacts classes) {
    List<ConditionModel> implied = new ArrayList<>();
    if (kind instanceof KindModel.OfType type) {
      implied.add(new ConditionModel.TypeOf(new ConditionModel.InstanceOf(type.javaType())));
    } else if (kind instanceof KindModel.OfAttribute attribute) {
      implied.add(new ConditionModel.InstanceOf(attribute.javaType()));
      TYPE_CLASSES.forEach(
          (owner, types) -> {
            if (classes.extendsClass(attribute.javaType(), ClassName.get(owner))) {
              implied.add(new ConditionModel.TypeOf(types));
            }
          });
    }
    numberType(kind)
        .ifPresent(
            type -> implied.add(new ConditionModel.TypeOf(new ConditionModel.Exactly(type))));
    return implied;
  }

  private static Optional<String> numberType(KindModel kind) {
    return kind instanceof KindModel.TypedInteger integer
        ? Optional.of(integer.type())
        : Optional.ofNullable(NUMBER_TYPES.get(kind));
  }

  /**
   * Returns the attribute in which an op stores a value.
   *
   * @throws IllegalArgumentException if a number does not fit its type
   */
  static Attribute wrap(KindModel kind, Object value) {
    if (value instanceof List<?> list) {
      if (kind instanceof KindModel.ListOf listed) {
        return ArrayAttribute.of(list.stream().map(each -> wrap(listed.element(), each)).toList());
      }
      return DenseArrayAttribute.of(
          typeOf(elementOf(kind)), list.stream().map(each -> wrap(elementOf(kind), each)).toList());
    } else if (value instanceof Attribute attribute) {
      return attribute;
    } else if (value instanceof Type type) {
      return TypeAttribute.of(type);
    } else if (value instanceof String text) {
      return (kind == Plain.SYMBOL_USE ? AttributeKinds.SYMBOL_USE : AttributeKinds.STRING)
          .wrap(text);
    } else if (value instanceof Boolean truth) {
      return AttributeKinds.BOOLEAN.wrap(truth);
    } else if (value instanceof Float number) {
      return AttributeKinds.FLOAT.wrap(number);
    } else if (value instanceof Double number) {
      return AttributeKinds.DOUBLE.wrap(number);
    }
    // Of an enum's value, only that it is an element of a list can matter.
    return value instanceof Number number
        ? IntegerAttribute.of(typeOf(kind), number.longValue())
        : AttributeKinds.UNIT.wrap(true);
  }

  private static Type typeOf(KindModel number) {
    return Text.parseType(numberType(number).orElseThrow());
  }
}
