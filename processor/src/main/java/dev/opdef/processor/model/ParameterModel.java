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
    ConstraintModel constraint)
    implements MemberModel {
  @Override
  public String sort() {
    return "parameter";
  }

  @Override
  public boolean mayBeAbsent() {
    return optional || defaultValue.isPresent() || kind instanceof KindModel.ListOf;
  }

  @Override
  public TypeName runtimeType() {
    return ParameterizedTypeName.get(Ir.PARAMETER, valueType.box());
  }
}
