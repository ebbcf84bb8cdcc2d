package dev.opdef.processor.model;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/**
 * An op's attribute.
 *
 * @param valueType the Java type of its value, without any {@code Optional}
 * @param optional whether the accessor returns an {@code Optional}
 * @param typed whether it has or holds a type, which traits can compare
 * @param symbolKinds if it refers to symbols, the ops that it may name; any if the list is empty
 */
public record AttributeModel(
    String name,
    List<String> formerNames,
    int index,
    Accessor accessor,
    TypeName valueType,
    KindModel kind,
    boolean optional,
    Optional<DefaultModel> defaultValue,
    ConstraintModel constraint,
    boolean typed,
    Optional<List<Argument.OpRef>> symbolKinds,
    AttributeModel.Wire wire,
    Optional<AttributeModel.Property> property)
    implements MemberModel {

  /**
   * That it is written as a native property.
   *
   * @param keyword what stands before an enum's value in brackets, or ""
   * @param numbered whether an enum that has an attribute of its own is stored as a number
   */
  public record Property(String keyword, boolean numbered) {}

  /** How it stands in a SPIR-V instruction. */
  public enum Wire {
    LITERAL,
    CONSTANT_ID,
    NOT_ENCODED
  }

  public boolean isUnit() {
    return kind == KindModel.Plain.UNIT;
  }

  @Override
  public String sort() {
    return "attribute";
  }

  @Override
  public boolean mayBeAbsent() {
    return optional || defaultValue.isPresent() || isUnit();
  }

  @Override
  public TypeName runtimeType() {
    return ParameterizedTypeName.get(Ir.ATTRIBUTE_MEMBER, valueType.box());
  }
}
