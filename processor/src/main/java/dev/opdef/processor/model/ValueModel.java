package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Optional;

/**
 * Operands or results.
 *
 * @param operand whether it stands for operands, not results
 * @param groupSizes for operands in groups, the attribute that keeps the size of each
 * @param typeClass the class of its values' types; {@code Type} for {@code Value<?>}
 * @param declaredType whether that class is a dialect's, which formats spell without its name
 * @param hint the name to print for results, or ""
 * @param encoded whether it stands in a SPIR-V instruction's words
 */
public record ValueModel(
    String name,
    int index,
    Accessor accessor,
    boolean operand,
    Arity arity,
    Optional<String> groupSizes,
    ClassName typeClass,
    boolean declaredType,
    ConstraintModel constraint,
    String hint,
    boolean encoded)
    implements MemberModel {
  public boolean isGrouped() {
    return groupSizes.isPresent();
  }

  @Override
  public String sort() {
    return operand ? "operand" : "result";
  }

  @Override
  public boolean mayBeAbsent() {
    return arity != Arity.SINGLE;
  }

  @Override
  public TypeName runtimeType() {
    return Ir.VALUE_MEMBER;
  }
}
