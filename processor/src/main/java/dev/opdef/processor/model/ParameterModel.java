package dev.opdef.processor.model;

import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/**
 * A parameter of a type or attribute.
 *
 * @param valueType the Java type of its value, without any {@code Optional}
 * @param optional whether the accessor returns an {@code Optional}
 */
public record ParameterModel(
    String name,
    List<String> formerNames,
    int index,
    Accessor accessor,
    TypeName valueType,
    KindModel kind,
    boolean optional,
    Optional<DefaultModel> defaultValue,
    ConstraintModel constraint,
    ParameterModel.Style style)
    implements MemberModel {
  /** How its value is written. */
  public enum Style {
    PLAIN,
    /** A list, which has no brackets even in a struct. */
    BARE_LIST,
    /** As an op's attribute of its kind. */
    AS_ATTRIBUTE
  }

  /** Returns whether it is a list whose text is its elements alone, and may be empty. */
  public boolean isList() {
    return kind instanceof KindModel.ListOf && style != Style.AS_ATTRIBUTE;
  }

  @Override
  public String sort() {
    return "parameter";
  }

  @Override
  public boolean mayBeAbsent() {
    return optional || defaultValue.isPresent() || isList();
  }

  @Override
  public TypeName runtimeType() {
    return ParameterizedTypeName.get(Ir.PARAMETER, valueType.box());
  }
}
