package dev.opdef.processor.model;

import com.palantir.javapoet.TypeName;
import java.util.List;

/** A named part of an op, a type or an attribute. */
public sealed interface MemberModel
    permits ValueModel, AttributeModel, RegionModel, SuccessorModel, ParameterModel {
  /** Returns the name, as formats and traits spell it. */
  String name();

  /** Returns the names that it once had, which are read and never printed. */
  default List<String> formerNames() {
    return List.of();
  }

  /** Returns the position among the members of the same sort. */
  int index();

  Accessor accessor();

  /** Returns what it is, in a word: operand, result, attribute, region, successor or parameter. */
  String sort();

  /** Returns whether a valid op, type or attribute can be written without it. */
  boolean mayBeAbsent();

  /** Returns the type of the constant that stands for it in generated code. */
  TypeName runtimeType();
}
